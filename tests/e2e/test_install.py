"""The packages, an install from a git URL and the library, each used outside the checkout."""
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import ROOT, UPSOLVE, CommandTest

BUILD = UPSOLVE.parent.parent
JOBS = str(os.cpu_count())
slow = unittest.skipUnless(os.environ.get("UPSOLVE_SLOW_TESTS") == "1",
                           "builds the project again; set UPSOLVE_SLOW_TESTS=1")

USER_PROJECT = """
cmake_minimum_required(VERSION 3.22)
project(user CXX)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
{find}
add_executable(user user.cpp)
target_link_libraries(user PRIVATE upsolve::upsolve)
"""
USER_PROGRAM = """
#include <cstdio>
#include <upsolve/remainder.hpp>
#include <upsolve/roads.hpp>

int main() {
  const std::uint32_t table[] = {0, 2, 7, 2, 0, 5, 7, 5, 0};
  std::printf("%d\\n", static_cast<int>(upsolve::roads::solve(3, table, 2).total_length));
  std::puts(to_string(upsolve::remainder::solve(10'000'000'000, 0)).c_str());
}
"""


def run(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    if result.returncode != 0:
        raise AssertionError(f"{command} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


class InstalledTest(CommandTest):
    def check_command(self, prefix):
        command = prefix / "bin/upsolve"
        self.assertEqual(run(command, "solve", "stones", input="1 2 3", cwd=self.folder), "1\n")
        self.write("guess.py", "print(0)\n")
        report = subprocess.run([command, "judge", "stones", "guess.py", "--json"],
                                cwd=self.folder, capture_output=True)
        self.assertEqual((report.returncode, json.loads(report.stdout)["verdict"]), (1, "WA"))
        for path in ("bash-completion/completions/upsolve", "doc/upsolve/examples/maze/input.fmt",
                     "fish/vendor_completions.d/upsolve.fish", "doc/upsolve/docs/install.md"):
            self.assertGreater((prefix / "share" / path).stat().st_size, 0)

    def check_library(self, find, *options):
        self.write("user/CMakeLists.txt", USER_PROJECT.format(find=find))
        self.write("user/user.cpp", USER_PROGRAM)
        build = self.folder / "user/build"
        run("cmake", "-S", build.parent, "-B", build, *options)
        run("cmake", "--build", build, "-j", JOBS)
        self.assertEqual(run(build / "user"), f"7\n{10 ** 20}\n")
        [compiled] = [entry["command"].split()
                      for entry in json.loads((build / "compile_commands.json").read_text())
                      if entry["file"].endswith("/user.cpp")]
        self.assertEqual([word for word in compiled if word.startswith(("-W", "-m"))], [])
        self.assertIn("libc.so", run("ldd", build / "user"))
        return build


@unittest.skipUnless(shutil.which("dpkg-deb"), "dpkg-deb is not installed")
class PackageTest(InstalledTest):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.packages = Path(scratch.name)
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", cls.packages)

    def unpack_tarball(self):
        [tarball] = self.packages.glob("upsolve-*.tar.gz")
        prefix = self.folder / "my tools"
        prefix.mkdir()
        run("tar", "-xzf", tarball, "-C", prefix, "--strip-components=1")
        return prefix

    def test_deb(self):
        [deb] = self.packages.glob("upsolve_*.deb")
        self.assertEqual("upsolve " + run("dpkg-deb", "--field", deb, "Version"),
                         self.upsolve("--version").stdout)
        run("dpkg-deb", "--extract", deb, self.folder / "root")
        prefix = self.folder / "root/usr"
        self.check_command(prefix)
        self.assertTrue((prefix / "share/zsh/vendor-completions/_upsolve").is_file())
        self.assertEqual(run("zcat", prefix / "share/man/man1/upsolve.1.gz"),
                         self.upsolve("manual").stdout)

    def test_tarball(self):
        prefix = self.unpack_tarball()
        self.check_command(prefix)
        self.assertTrue((prefix / "share/zsh/site-functions/_upsolve").is_file())

    def test_find_package(self):
        self.check_library("find_package(upsolve 0.1 REQUIRED)",
                           f"-DCMAKE_PREFIX_PATH={self.unpack_tarball()}")


@slow
class GitTest(InstalledTest):
    def test_install_from_a_clone(self):
        source, prefix = self.folder / "clone", self.folder / "prefix"
        run("git", "clone", ROOT.as_uri(), source)
        run("cmake", "-B", "B", "-DCMAKE_BUILD_TYPE=Release", "-DBUILD_TESTING=OFF", cwd=source)
        run("cmake", "--build", "B", "-j", JOBS, cwd=source)
        run("cmake", "--install", "B", "--prefix", prefix, cwd=source)
        shutil.rmtree(source)
        self.check_command(prefix)
        self.check_library("find_package(upsolve REQUIRED)", f"-DCMAKE_PREFIX_PATH={prefix}")

    def test_fetch_content(self):
        commit = run("git", "-C", ROOT, "rev-parse", "HEAD").strip()
        build = self.check_library(
            "include(FetchContent)\n"
            f"FetchContent_Declare(upsolve GIT_REPOSITORY {ROOT.as_uri()} GIT_TAG {commit})\n"
            "FetchContent_MakeAvailable(upsolve)")
        self.assertEqual(list(build.rglob("bin/upsolve")), [])
