import numba
import pytest

from bot.computer.jit import compiled


def doubling():
    def double(number):
        return 2 * number

    return compiled("int64(int64)")(double)


@pytest.mark.parametrize(("files", "kept"), [("*.nbi", 0), ("*.nbc", 0), ("*.nbc", 40)])
def test_a_cache_file_that_was_cut_short_is_made_anew(tmp_path, monkeypatch, files, kept):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    doubling()
    (file,) = tmp_path.rglob(files)
    file.write_bytes(file.read_bytes()[:kept])
    assert doubling()(21) == 42
    assert doubling().stats.cache_hits
