"""Warm mining, against merely encoding the same sentences with a small transformer, each on one thread.

For the comparison, install onnxruntime and "tokenizers<1". Set MINILM to a folder that holds tokenizer.json
and onnx/model_quantized.onnx from Xenova/all-MiniLM-L6-v2.
"""

import os
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from argdesk.domain.edits.sources import new_case
from argdesk.ingest.plain import document_from_text
from argdesk.mining.advice import likely_conclusions
from argdesk.mining.analysis import analyse
from argdesk.mining.model import load_model
from argdesk.mining.suggest import mine, suggest
from tests.benchmarks.inputs import judgments, text_of

BATCH = 16


def processor_seconds(function):
    start = time.process_time()
    function()
    return time.process_time() - start


def encoder(folder):
    import onnxruntime
    from tokenizers import Tokenizer

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(folder / "onnx" / "model_quantized.onnx", options)
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.enable_truncation(256)
    tokenizer.enable_padding()

    def encode(document):
        # Sorted by length, so that the encoder wastes no time on padding.
        sentences = sorted((document.quote(*span) for span in document.sentences), key=len)
        for start in range(0, len(sentences), BATCH):
            batch = tokenizer.encode_batch(sentences[start : start + BATCH])
            ids, mask = np.array([one.ids for one in batch]), np.array([one.attention_mask for one in batch])
            session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids})

    return encode


def words_a_second(work, documents):
    work(documents[0])
    words = sum(len(document.text.split()) for document in documents)
    return words / processor_seconds(lambda: [work(document) for document in documents])


def main():
    model, documents = load_model(), [document_from_text(text) for text in judgments()[:12]]
    ours = words_a_second(lambda document: mine(new_case(document), model), documents)
    print(f"mining: {ours:,.0f} words a second")
    if "MINILM" in os.environ:
        theirs = words_a_second(encoder(Path(os.environ["MINILM"])), documents)
        print(f"encoding with MiniLM: {theirs:,.0f} words a second; mining is {ours / theirs:.1f}x that")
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
