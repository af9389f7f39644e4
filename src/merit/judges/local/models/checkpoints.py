"""The published models that the judge uses, and how their files reach this machine."""

import hashlib
import inspect
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from merit.core.display import notify, one_line
from merit.core.errors import JudgeError, UsageError

ENTAILMENT_FILES = ("config.json", "tokenizer.json", "model.safetensors")
# Raise it when the files built from a checkpoint change, so that those in users' caches are built again.
BUILD_VERSION = 3
_REPOSITORY = re.compile(r"(\w[\w.-]*/\w[\w.-]*)(?:@([\w./-]+))?")


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """A repository on huggingface.co or, if `folder` is set, files on this machine.

    `architecture` names the module of this package whose `load(checkpoint)` gives the model.
    `weights` names the classifiers that were fitted on its scores, and `languages` has ISO 639-1 codes.
    """

    name: str
    revision: str | None = None
    megabytes: int | None = None
    folder: Path | None = None
    architecture: str = "deberta"
    weights: str = "other"
    languages: tuple[str, ...] = ("en",)

    @property
    def key(self) -> str:
        """A file name that changes when the weights do."""
        identity = f"{self.name}@{self.revision}"
        if self.folder:
            files = [self.folder / name for name in ENTAILMENT_FILES]
            identity = repr([(str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in files])
        label = re.sub(r"[^\w.-]", "-", Path(self.name).name)[:60]
        return f"{label}-{hashlib.sha256(identity.encode()).hexdigest()[:12]}-v{BUILD_VERSION}"

    def fetch(self, names: Sequence[str], announce: bool = True) -> list[Path]:
        """The paths of the named files, after downloading those that are not here yet."""
        if self.folder:
            return [self.folder / name for name in names]
        from huggingface_hub import try_to_load_from_cache

        cached = [try_to_load_from_cache(self.name, name, revision=self.revision) for name in names]
        if announce and not all(isinstance(path, str) for path in cached):
            size = f" ({self.megabytes} MB)" if self.megabytes else ""
            notify(f"downloading {self.name}{size} from huggingface.co; this happens once")
        return [
            Path(path) if isinstance(path, str) else self._download(name)
            for name, path in zip(names, cached, strict=True)
        ]

    def _download(self, name: str) -> Path:
        from huggingface_hub import hf_hub_download

        from merit.judges.local.models.progress import DownloadProgress

        options: dict[str, Any] = {"revision": self.revision}
        # The older clients that transformers 4 needs always show their own bar.
        if "tqdm_class" in inspect.signature(hf_hub_download).parameters:
            options["tqdm_class"] = DownloadProgress
        try:
            return Path(hf_hub_download(self.name, name, **options))
        # The hub's client lets through the errors of whichever HTTP library it is built on.
        except Exception as error:
            cause = error.__cause__ or error
            raise JudgeError(
                f"cannot download {name} of {self.name}: {one_line(str(cause) or type(cause).__name__)}\n"
                "Check the name and the network, then run `merit judge download`. For a machine with no "
                "network, run that elsewhere with MERIT_MODEL_DIR set to a folder, and bring the folder "
                "and the variable along. Or choose another judge with --judge."
            ) from error


LARGE = Checkpoint(
    "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
    "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7",
    megabytes=880,
    weights="large",
)
BASE = Checkpoint(
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    megabytes=380,
    weights="base",
)
_FINE_TUNED_ON = "ar bn de en es fa fr he hi id it ja ko mr nl pl ps pt ru sv sw ta tr uk ur vi zh"
MULTILINGUAL = Checkpoint(
    "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
    "b5113eb38ab63efdd7f280f8c144ea8b13f978ce",
    megabytes=570,
    weights="multilingual",
    languages=tuple(_FINE_TUNED_ON.split()),
)
MULTILINGUAL_EMBEDDER = Checkpoint(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    megabytes=480,
    architecture="bert",
)
RERANKER = Checkpoint(
    "cross-encoder/ms-marco-MiniLM-L6-v2",
    "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    megabytes=90,
    architecture="bert",
)
MULTILINGUAL_RERANKER = Checkpoint(
    "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
    "1427fd652930e4ba29e8149678df786c240d8825",
    megabytes=490,
    architecture="bert",
)
EMBEDDER = Checkpoint("Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9", megabytes=24)


def choose_checkpoint(model: str | None) -> Checkpoint:
    """The entailment model for what follows `local:` in a judge's name."""
    if model is None:
        return LARGE
    if model == "fast":
        return BASE
    if model == MULTILINGUAL.name:
        return MULTILINGUAL
    folder = Path(model).expanduser()
    if model and folder.is_dir():
        if missing := [name for name in ENTAILMENT_FILES if not (folder / name).is_file()]:
            raise UsageError(f"judge `local:{model}`: the folder lacks {', '.join(missing)}")
        return Checkpoint(str(folder.resolve()), folder=folder.resolve())
    if repository := _REPOSITORY.fullmatch(model):
        return Checkpoint(repository[1], repository[2])
    raise UsageError(
        f"judge `local:{model}`: `{model}` is not `fast`, a folder that exists, "
        "or a repository on huggingface.co (OWNER/NAME or OWNER/NAME@REVISION)"
    )
