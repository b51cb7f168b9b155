"""The `chart` request, read back as the picture that it describes."""

import re
from xml.etree import ElementTree

import pytest

SVG = "{http://www.w3.org/2000/svg}"


def chart(sortes, *series, **fields):
    return ElementTree.fromstring(sortes.request("chart", series=series, **fields)["svg"])


def texts(svg):
    return {text.text: text for text in svg.iter(SVG + "text")}


def test_dots_stand_where_the_axes_say(sortes):
    svg = chart(sortes, {"name": "a", "x": [3, 1, 2], "y": [0.2, 0.1, 0.5]}, kind="line")
    labels = texts(svg)
    height = {name: float(labels[name].get("y")) for name in ("10%", "20%", "50%")}
    dots = [(float(dot.get("cx")), float(dot.get("cy"))) for dot in svg.iter(SVG + "circle")]
    assert [x for x, _ in dots] == [float(labels[name].get("x")) for name in "123"]
    assert [y for _, y in dots] == pytest.approx([height[n] for n in ("10%", "50%", "20%")], abs=5)


def test_a_short_lone_series_is_bars_in_proportion(sortes):
    svg = chart(sortes, {"name": "a", "x": [0, 1], "y": [0.25, 0.75]})
    bars = re.findall(r"M\S+ ([\d.]+)V([\d.]+)h", list(svg.iter(SVG + "path"))[-1].get("d"))
    low, high = (float(base) - float(top) for base, top in bars)
    assert high == pytest.approx(3 * low, rel=0.01)


def test_text_stays_text(sortes):
    name = '<b>Sam</b> & "Ко"'
    svg = chart(sortes, {"name": name, "x": [1], "y": [1]}, title="</title>", note="]]>\x07")
    assert {name, "</title>", "]]>\ufffd"} <= texts(svg).keys()


def test_a_long_series_makes_a_small_file(sortes):
    x = list(range(100_000))
    reply = sortes.request("chart", series=[{"x": x, "y": [i % 7 / 10 for i in x]}])
    assert len(reply["svg"]) < 60_000


@pytest.mark.parametrize(
    "x, y",
    [([], []), ([5], [0]), ([0, 1e-320], [5e-324, 0]), ([-1e300, 1e300], [-1e300, 1e300]),
     (["9223372036854775806", "9223372036854775807"], [0.5, 0.5])],
)
@pytest.mark.parametrize("kind", ["line", "bar"])
def test_odd_data_is_drawn_with_finite_numbers(sortes, x, y, kind):
    svg = sortes.request("chart", series=[{"x": x, "y": y}], kind=kind)["svg"]
    assert not re.search("nan|inf", svg)


def test_the_legend_counts_the_series_that_it_cannot_name(sortes):
    svg = chart(sortes, *({"name": f"s{i}", "x": [1], "y": [1]} for i in range(1000)))
    assert {"s0", "s23", "+976"} <= texts(svg).keys() and "s24" not in texts(svg)


@pytest.mark.parametrize(
    "fields, status",
    [({"series": [{"x": [], "y": []}] * 1001}, 3), ({"series": [{"x": [1.1e300], "y": [0]}]}, 3),
     ({"series": [{"x": [1, 2], "y": [0]}]}, 2), ({"series": [{"x": [1], "y": [None]}]}, 2),
     ({"kind": "pie"}, 2)],
)
def test_refusals(sortes, fields, status):
    assert sortes.request("chart", status=status, **fields)["error"]["message"]
