import pytest

from argdesk.ingest.file_reader import read_document
from argdesk.ingest.pdf.ocr import find_tesseract


@pytest.fixture
def read(tmp_path):
    """Save some content under a suffix, and open it."""

    def read_saved(content, suffix, **options):
        path = tmp_path / f"saved{suffix}"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_document(path, **options)

    return read_saved


@pytest.fixture
def tesseract():
    if not find_tesseract():
        pytest.skip("needs Tesseract (the tesseract-ocr package)")


@pytest.fixture
def no_tesseract(monkeypatch):
    monkeypatch.setattr("argdesk.ingest.pdf.ocr.find_tesseract", lambda: None)
