"""The encoder's training on hidden tokens, and the optimiser."""

import pytest

torch = pytest.importorskip("torch", reason="needs the train extra")

from argdesk.mining.model import load_model  # noqa: E402
from argdesk.training.neural import encoder, masked_encoder, optimiser  # noqa: E402


def test_the_encoder_learns_hidden_words_from_their_neighbours(monkeypatch):
    monkeypatch.setattr(encoder, "_LAYERS", 1)
    torch.manual_seed(0)
    tokenizer = load_model().encoder.tokenizer
    texts = [one.split() for one in ("the appeal is dismissed", "costs follow the event", "we affirm")] * 8
    masked = masked_encoder.MaskedEncoder(tokenizer, encoder.SentenceEncoder(len(tokenizer.ids)), [texts])
    steps, losses = optimiser.Optimiser(masked, 3e-3), []
    for step in range(30):
        losses.append(masked(texts, 0.3)[1])
        losses[-1].backward()
        steps.step(step / 30)
    assert max(losses[-3:]) < min(losses[:2]) / 2
    # With nothing hidden, it gives the vectors that ship, in the sentences' order.
    vectors, loss = masked.eval()(texts[1:3], 0)
    ((_, tokens),) = tokenizer.batches(texts[1:2])
    assert loss == 0 and torch.allclose(vectors[0], masked.encoder(torch.from_numpy(tokens))[0], atol=0.1)


def test_a_step_on_a_matrix_is_that_of_pytorchs_muon():
    torch.manual_seed(0)
    ours, theirs = (torch.nn.Linear(64, 96) for _ in range(2))
    theirs.load_state_dict(ours.state_dict())
    before = ours.weight.detach().clone()
    ours.weight.grad = theirs.weight.grad = torch.randn(96, 64) / 100
    torch.optim.Muon([theirs.weight], 0.01, 0.1, adjust_lr_fn="match_rms_adamw").step()
    optimiser.Optimiser(ours, 0.01).step(0.1)
    assert (ours.weight - theirs.weight).norm() < 0.05 * (theirs.weight - before).norm()
