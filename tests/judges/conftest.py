from tests.judges.fixtures import cache_file, llm, remote, running, vendor, warnings_of
from tests.llama import llama

__all__ = ["cache_file", "llama", "llm", "remote", "running", "vendor", "warnings_of"]
