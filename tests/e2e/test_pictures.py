"""`solve --html`, as Chromium shows it on a phone."""
from browser import PHONE_WIDTH, inspect, needs_chromium
from support import PROBLEMS, ROOT, CommandTest

MEASURE = """(() => {
  const svg = document.querySelector('figure svg');
  const frame = svg.getBoundingClientRect();
  const scale = frame.width / svg.viewBox.baseVal.width;
  const texts = [...svg.querySelectorAll('text')];
  const outside = ({left, right, top, bottom}) => left < frame.left - 1 ||
      right > frame.right + 1 || top < frame.top - 1 || bottom > frame.bottom + 1;
  return {
    width: document.documentElement.scrollWidth,
    answer: document.querySelector('pre').textContent,
    clipped: [...svg.children].filter(part => outside(part.getBoundingClientRect())).length,
    smallest: Math.min(...texts.map(text => text.getAttribute('font-size') * scale)),
    loaded: performance.getEntriesByType('resource').length,
  };
})()"""

COLOURS = """[getComputedStyle(document.body).backgroundColor,
              getComputedStyle(document.querySelector('svg text.ink')).fill]
             .map(colour => Number(colour.match(/\\d+/)[0]))"""


@needs_chromium
class Pages(CommandTest):
    def test_every_problem_fits_a_phone(self):
        page = self.folder / "page.html"
        for problem in PROBLEMS:
            examples = sorted((ROOT / "problems" / problem / "examples").glob("*.in"))
            inputs = [path.read_text() for path in examples]
            inputs += [self.upsolve("gen", problem, "--size", size).stdout
                       for size in ("small", "max")]
            for text in inputs:
                with self.subTest(problem=problem, input=text[:60]):
                    answer = self.upsolve("solve", problem, "--html", page, stdin=text).stdout
                    seen = inspect(page, MEASURE)
                    self.assertGreaterEqual(seen.pop("smallest"), 7.5)
                    self.assertEqual(seen, {"width": PHONE_WIDTH, "answer": answer.strip(),
                                            "clipped": 0, "loaded": 0})
                    self.assertLess(page.stat().st_size, 300_000)

    def test_dark_mode_turns_the_picture_too(self):
        self.upsolve("solve", "stones", "--html", "page.html", stdin="1 4 7")
        paper, ink = inspect(self.folder / "page.html", COLOURS)
        self.assertGreater(paper - ink, 180)
        paper, ink = inspect(self.folder / "page.html", COLOURS, dark=True)
        self.assertGreater(ink - paper, 180)

    def test_a_file_name_stays_text(self):
        name = "<img src=x onerror='document.title=1'>&amp;\"돌.in"
        self.write(name, "1 2 3\n")
        self.upsolve("solve", "stones", name, "--html", "page.html")
        seen = inspect(self.folder / "page.html",
                       "[document.title, document.querySelector('p').textContent,"
                       " document.images.length]")
        self.assertEqual(seen, [f"stones: {name}", name, 0])
