"""The pages that page.test wrote to the current folder, as a reader uses them."""

import json
import random
import unittest
from pathlib import Path

from browser import Browser

GROWN = "f<a&b>"
SHRUNK = "</script><b>$data<!--"


def setUpModule():
    global browser
    browser = Browser()
    unittest.addModuleCleanup(browser.close)


def texts(selector):
    return browser.evaluate(
        f"[...document.querySelectorAll('{selector}')].map((x) => x.textContent)"
    )


def column(table, number):
    return texts(f"#{table} td:nth-child({number})")


def diff():
    """The two sides of each row, with - and + where they are coloured."""
    return browser.evaluate(
        """(async () => {
        const table = document.getElementById("diff");
        while (table.ariaBusy === "true") await new Promise(requestAnimationFrame);
        const sign = (x) => (x.matches(".old") ? "-" : x.matches(".new") ? "+" : "");
        return [...table.tBodies[0].rows].map((row) =>
            [...row.querySelectorAll("td:not(.number)")]
                .map((x) => sign(x) + x.textContent));
        })()"""
    )


def choose(function):
    browser.click("#functions td", function)
    return diff()


def select(name, value):
    browser.evaluate(
        f"""{{
        const node = document.getElementById("{name}");
        node.value = "{value}";
        node.dispatchEvent(new Event("change"));
        }}"""
    )


class Page(unittest.TestCase):
    def open(self, name, **size):
        self.page = Path(name).absolute()
        browser.open(self.page, **size)

    def tearDown(self):
        errors, browser.errors = browser.errors, []
        self.assertEqual(errors, [])
        self.assertEqual(browser.requests, [self.page.as_uri()])


class Known(Page):
    def setUp(self):
        self.open("known.html")
        diff()

    def test_sorting(self):
        unmatched = ["constructor", "renamed"]
        self.assertEqual(column("functions", 1), [GROWN, "long", SHRUNK, *unmatched])
        self.assertEqual(column("functions", 4), ["+66.7%", "0.0%", "−33.3%", "–", "–"])
        browser.click("#functions th button", "Change")
        self.assertEqual(column("functions", 1), [SHRUNK, "long", GROWN, *unmatched])
        browser.click("#functions th button", "Baseline")
        self.assertEqual(column("functions", 2), ["10", "3", "3", "1", "–"])
        self.assertEqual(texts('#functions [aria-sort="descending"]'), ["Baseline"])
        browser.click("#functions th button", "Function")
        names = [SHRUNK, "constructor", GROWN, "long", "renamed"]
        self.assertEqual(column("functions", 1), names)

    def test_names_stay_text(self):
        self.assertIn(["s_mov_b32 s0, \"<i>\"@abs32@lo"] * 2, choose(SHRUNK))
        self.assertEqual(texts("#function-name"), [SHRUNK])
        self.assertIn(GROWN, texts("#plot text"))
        threshold, failure, _ = texts("#verdicts li")
        self.assertIn(f"known.ll: {GROWN} 12 -> 24", threshold)
        self.assertIn("FAIL <img src=x>.ll (gfx90a): ", failure)
        self.assertEqual(texts("img, i, a, td b, p b"), [])
        self.assertEqual(len(texts("script")), 2)

    def test_diff(self):
        rows = [
            ["v_not_b32 v20, v0", "v_not_b32 v21, v0"],
            ["-s_sleep 7", "+s_sleep 1"],
            ["", "+s_nop 3"],
            ["", "+s_sleep 2"],
            ["", "+s_sleep 8"],
            ["s_endpgm", "s_endpgm"],
        ]
        self.assertEqual(choose(GROWN), rows)
        self.assertEqual(texts("#diff mark"), ["v20", "v21", "7", "1"])
        browser.click("#ignore-numbers")
        browser.click("#hide-waits")
        rows[0] = ["-v_not_b32 v20, v0", "+v_not_b32 v21, v0"]
        self.assertEqual(diff(), rows[:2] + rows[3:])
        self.assertEqual(column("diff", 3), ["1", "2", "4", "5", "6"])

    def test_matching_lines_are_folded(self):
        rows = choose("long")
        self.assertEqual(rows[:2], [["Show 5 matching lines"], ["s_sleep 6"] * 2])
        browser.click("#diff .fold button")
        self.assertEqual(diff(), [[f"s_sleep {n}"] * 2 for n in range(1, 6)] + rows[1:])

    def test_function_of_one_side(self):
        self.assertEqual(choose("constructor")[-1], ["-s_setpc_b64 s[30:31]", ""])
        self.assertIn("Only the baseline", texts("#function-place")[0])

    def test_plot(self):
        down, level, up = browser.evaluate(
            """[...document.querySelectorAll("#plot .bar")].map((bar) =>
                [bar.y.baseVal.value, bar.height.baseVal.value])"""
        )
        self.assertAlmostEqual(up[1] / down[1], 2, places=3)
        self.assertEqual(level, [down[0], 0])
        self.assertAlmostEqual(sum(up), down[0], places=3)
        browser.click("#plot .better .bar")
        self.assertEqual(texts("#function-name"), [SHRUNK])

    def test_metric_target_and_filter(self):
        choose("long")
        select("metric", "nops")
        self.assertEqual(column("functions", 4)[:2], ["+∞%", "0.0%"])
        browser.click("#totals td", "occupancy")
        self.assertEqual(column("functions", 2)[0], "8")
        select("target", "gfx1100")
        self.assertEqual(column("functions", 2)[0], "16")
        self.assertEqual(texts("#function-name"), ["long"])
        browser.click("#search")
        browser.call("Input.insertText", text="<A&")
        self.assertEqual(column("functions", 1), [GROWN])
        self.assertEqual(len(texts("#plot .bar")), 1)

    def test_alignment_is_a_longest_common_subsequence(self):
        def longest(a, b):
            row = [0] * (len(b) + 1)
            for x in a:
                above = row[:]
                for j, y in enumerate(b):
                    row[j + 1] = above[j] + 1 if x == y else max(above[j + 1], row[j])
            return row[-1]

        dice = random.Random(0)
        words = ["".join(dice.choices("xyz", k=dice.randrange(12))) for _ in range(400)]
        cases = list(zip(words[::2], words[1::2]))
        results = browser.evaluate(
            f"""{json.dumps(cases)}.map((sides) =>
                [...align(...sides.map((side) => [...side].map((text) => ({{text}}))))]
                    .map((pair) => pair.map((line) => line?.text ?? "")))"""
        )
        for (a, b), pairs in zip(cases, results, strict=True):
            self.assertEqual("".join(x for x, _ in pairs), a)
            self.assertEqual("".join(y for _, y in pairs), b)
            self.assertEqual(sum(x == y for x, y in pairs), longest(a, b), (a, b))

    def test_long_diff(self):
        """It has more edits than one search takes, and more rows than are drawn."""
        browser.evaluate(
            """{
            const side = (word) => Array.from({length: 6000}, (_, i) =>
                ({text: i % 2 ? `${word} ${i}` : `same ${i}`, number: i + 1}));
            drawDiff(byId("diff").tBodies[0], byId("diff-note"),
                [side("old"), side("new").slice(2)], {});
            }"""
        )
        self.assertEqual(texts("#diff-note"), ["Rows that differ: 3,001 of 6,000."])
        self.assertEqual(texts("#diff .fold"), ["Show more (5,500 lines left)"])
        browser.click("#diff .fold button")
        self.assertEqual(diff()[999], ["-old 999", "+new 999"])


class Others(Page):
    def test_rules(self):
        self.open("fork.html")
        fired = json.loads(Path("fork.json").read_text())["targets"]["gfx1100"]["rules"]
        shown = dict(zip(column("rules", 1), map(int, column("rules", 2))))
        self.assertEqual(shown, fired)
        self.assertEqual(column("functions", 1), ["raycast", "fill<int>"])
        browser.click("#rules td", "dual-issue")
        self.assertEqual(column("functions", 1), ["raycast"])
        listed = texts("#function-rules li")
        self.assertIn(f"dual-issue × {fired['dual-issue']}", listed)
        browser.click("#rule-filter")
        self.assertEqual(len(column("functions", 1)), 2)

    def test_narrow_window(self):
        self.open("fork.html", width=360)
        self.assertGreater(len(diff()), 100)
        root = "document.documentElement"
        overflow = browser.evaluate(f"{root}.scrollWidth - {root}.clientWidth")
        self.assertEqual(overflow, 0)

    def test_nothing_compiled(self):
        self.open("failed.html")
        self.assertIn("FAIL <img src=x>.ll", texts("#verdicts li")[0])
        self.assertEqual(column("functions", 1), [])


unittest.main()
