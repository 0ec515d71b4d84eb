"""`judge --html`, in Chromium."""
from browser import PHONE_WIDTH, inspect, needs_chromium
from judging import JudgeTest

HOSTILE = "</pre><img src=x onerror=\"window.hit=1\"><script>window.hit=1</script>&amp;"
SUMMARY = """({
  text: document.body.innerText, hit: window.hit ?? 0, width: document.documentElement.scrollWidth,
  marks: [...document.querySelectorAll('mark')].map(mark => mark.textContent),
  pictures: document.querySelectorAll('svg').length,
  loaded: performance.getEntriesByType('resource').length,
  copies: document.querySelector('button')?.dataset.text ?? null})"""


@needs_chromium
class JudgePageTest(JudgeTest):
    def page(self, *arguments, verdict):
        self.judge(*arguments, "--html", "page.html", verdict=verdict)
        page = inspect(self.folder / "page.html", SUMMARY)
        self.assertEqual((page["hit"], page["loaded"], page["width"]), (0, 0, PHONE_WIDTH))
        return page

    def test_failure_with_hostile_text(self):
        name = "<b onmouseover='hit=1'>풀이.py"
        faulty = f"    raise ValueError({HOSTILE!r})"
        self.write(name, f"if int(input()) > 2:\n    print({HOSTILE!r})\n{faulty}\n")
        page = self.page("--describe", "n:2..50; n-1 * u,v:1..n tree", name, verdict="RE")
        self.assertIn(name, page["text"])
        self.assertIn(HOSTILE, page["text"])
        self.assertEqual(page["marks"], [faulty])
        self.assertEqual(page["copies"].split()[0], "3")
        self.assertGreaterEqual(page["pictures"], 1)
        click = """new Promise(done => { const button = document.querySelector('button');
                   button.onclick().then(() => done(button.textContent)); })"""
        self.assertEqual(inspect(self.folder / "page.html", click), "Copied")

    def test_difference_is_marked(self):
        self.write("a.py", "print('No')\n")
        self.assertEqual(self.page("people", "a.py", verdict="WA")["marks"], ["Yes", "No"])

    def test_accepted_shows_time_against_the_limit(self):
        self.write("a.py", "print(input())\n")
        page = self.page("--describe", "n:1..1e5; a[n]:1..9", "a.py", "--cases", 30, verdict="AC")
        self.assertIn("limit 8 s", page["text"])

    def test_compile_error(self):
        self.write("a.py", HOSTILE)
        self.assertIn("SyntaxError", self.page("stones", "a.py", verdict="CE")["text"])
