"""Two types of one name link without complaint, and then share each other's destructors."""

import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
UNNAMED_NAMESPACE = re.compile(r"^namespace \{$.*?^\}  // namespace$", re.M | re.S)
DEFINITION = re.compile(r"^(namespace|struct|class|enum class) ([\w:]+)[^;\n]*\{", re.M)


def types_in(path):
    namespace = ""
    for kind, name in DEFINITION.findall(UNNAMED_NAMESPACE.sub("", path.read_text())):
        if kind == "namespace":
            namespace = name
        else:
            yield f"{namespace}::{name}"


def test_no_two_types_share_a_name():
    files = [path for top in ["src", "apps", "include"] for path in (ROOT / top).rglob("*.[ch]pp")]
    counts = Counter(name for path in files for name in types_in(path))
    assert counts["sortes::Distribution"] == 1
    assert [name for name, count in counts.items() if count > 1] == []
