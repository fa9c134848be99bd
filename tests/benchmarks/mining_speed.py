"""Warm mining on one thread, and how much of it is the sentence encoder's."""

import time
from dataclasses import replace

from threadpoolctl import threadpool_limits

from argdesk.domain.edits.sources import new_case
from argdesk.ingest.plain_text import document_from_text
from argdesk.mining.analysis import analyse
from argdesk.mining.candidates import likely_conclusions
from argdesk.mining.model import load_model
from argdesk.mining.parsed_text import parse_text
from argdesk.mining.suggest import mine, suggest
from tests.benchmarks.inputs import judgments, text_of


def processor_seconds(function):
    start = time.process_time()
    function()
    return time.process_time() - start


def words_a_second(work, documents):
    work(documents[0])
    words = sum(len(document.text.split()) for document in documents)
    return words / processor_seconds(lambda: [work(document) for document in documents])


def main():
    model, documents = load_model(), [document_from_text(text) for text in judgments()[:12]]
    ours = words_a_second(lambda document: mine(new_case(document), model), documents)
    print(f"mining: {ours:,.0f} words a second")
    encoding = words_a_second(lambda document: model.encoder(parse_text(document).words), documents)
    print(f"the encoder alone: {encoding:,.0f} words a second, {ours / encoding:.0%} of the time")
    for words in (7000, 70_000, 700_000):
        report_on(document_from_text(text_of(words)), model)


def report_on(document, model):
    start = time.process_time()
    analyses = [analyse(document, model)]
    case = suggest(new_case(document), analyses)
    mining = time.process_time() - start
    slider = processor_seconds(lambda: suggest(replace(case, eagerness=0.4), analyses))
    advice = processor_seconds(lambda: likely_conclusions(case, analyses, next(iter(case.statements))))
    print(
        f"{len(document.text.split()):,} words, {len(case.statements):,} statements: mining {mining:.2f} s, "
        f"asking for fewer {1000 * slider:.0f} ms, likely conclusions {1000 * advice:.0f} ms"
    )


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
