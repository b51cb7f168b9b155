import json

import pytest


@pytest.fixture
def write(tmp_path):
    """Saves text, bytes or JSON in the scratch folder, and gives back the file's name."""

    def save(name, content):
        if isinstance(content, dict):
            content = json.dumps(content)
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    return save


@pytest.fixture
def pupils(write):
    """Saves a class of P0, P1, ... with three levels and a weight each."""

    def save(size):
        rows = [f"P{i},{'ABC'[i % 3]},{i % 4}\n" for i in range(size)]
        return write(f"class-of-{size}.csv", "Name,Level,Tickets\n" + "".join(rows))

    return save
