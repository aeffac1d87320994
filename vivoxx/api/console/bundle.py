"""Where Vite put the console's scripts, styles and icons. Their names change with their content."""

from collections.abc import Iterator
from functools import lru_cache

from markupsafe import Markup
from pydantic import BaseModel, TypeAdapter

from vivoxx.api.routes.page import built_file


class Chunk(BaseModel):
    file: str
    css: tuple[str, ...] = ()
    imports: tuple[str, ...] = ()


def script(area: str) -> Markup:
    """The tags that load `web/console/<area>.ts` and the styles that it imports."""
    source = f"console/{area}.ts"
    styles = (Markup('<link rel="stylesheet" href="/{}">').format(css) for css in dict.fromkeys(_styles_of(source)))
    return Markup().join(styles) + Markup('<script type="module" src="{}"></script>').format(asset(source))


def asset(source: str) -> str:
    """The address of a file under `web/`."""
    return f"/{_chunks()[source].file}"


def _styles_of(source: str) -> Iterator[str]:
    chunk = _chunks()[source]
    for imported in chunk.imports:
        yield from _chunks()[imported].css
    yield from chunk.css


def _chunks() -> dict[str, Chunk]:
    return _read_manifest(built_file("manifest.json").stat().st_mtime_ns)


@lru_cache(maxsize=1)
def _read_manifest(_built_at_ns: int) -> dict[str, Chunk]:
    return TypeAdapter(dict[str, Chunk]).validate_json(built_file("manifest.json").read_bytes())
