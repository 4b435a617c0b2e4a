import os
import sys

from hypothesis import HealthCheck, settings

# The same examples on every run, unless HYPOTHESIS_PROFILE=thorough asks for a long search.
_PATIENT = {"deadline": None, "suppress_health_check": [HealthCheck.too_slow]}
settings.register_profile("quick", derandomize=True, max_examples=24, **_PATIENT)
settings.register_profile("full", derandomize=True, max_examples=100, **_PATIENT)
settings.register_profile("thorough", max_examples=2000, **_PATIENT)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))

# The tests start many programs, and without bytecode on disk each would compile the library anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
