// Runs the kernel's own tests on its WebAssembly, whose pointers have 32 bits: node kernel-tests.mjs SITE-PACKAGES
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1", PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/project", fileURLToPath(new URL("../../..", import.meta.url)));
pyodide.mountNodeFS("/tools", process.argv[2]);
process.exitCode = pyodide.runPython(`
import os, sys
sys.path += ["/project/build/browser/disk/lib/python3.13/site-packages", "/tools"]
import start, pytest
os.chdir("/project")
chosen = "signature or slices or memory or brute_force or fewer_of_the_players or same_moves"
int(pytest.main(["-q", "--noconftest", "--capture=sys", "-p", "no:cacheprovider", "-p", "no:faulthandler",
    "-W", "ignore::pytest.PytestConfigWarning", "-k", chosen, "tests/kernel"]))
`);
