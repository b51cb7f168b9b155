"""Every sentence that the core can say has its Russian, with the same arguments."""

import ast
import json
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LITERAL = r'"(?:[^"\\]|\\.)*"'


def templates_in_the_core():
    for source in sorted((ROOT / "src").rglob("*.[ch]pp")):
        for call in re.finditer(rf"\btr\(\s*((?:{LITERAL}\s*)+)", source.read_text()):
            yield "".join(map(ast.literal_eval, re.findall(LITERAL, call[1])))


def russian():
    catalogue = {}
    for path in (ROOT / "locale" / "ru").glob("*.json"):
        catalogue |= json.loads(path.read_text())
    return catalogue


def test_no_sentence_lacks_its_translation():
    assert set(templates_in_the_core()) - russian().keys() == set()


def test_no_translation_is_left_over():
    assert russian().keys() - set(templates_in_the_core()) == set()


def test_translations_show_the_same_arguments_and_have_three_plural_forms():
    for english, translated in russian().items():
        assert set(re.findall(r"%[1-9]", english)) == set(re.findall(r"%[1-9]", translated))
        for forms in re.findall(r"%\{[1-9]:([^}]*)\}", translated):
            assert forms.count("|") == 2, translated


def test_a_request_chooses_its_language(sortes):
    reply = sortes.request("dance", language="ru", status=2)
    assert reply["error"]["message"] == "Команды «dance» нет."
