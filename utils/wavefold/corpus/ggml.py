"""The source of ggml, the kernel library of llama.cpp, and its flags."""

from wavefold.later_debian import Pin, unpack

SOURCE = Pin(
    "g/ggml/ggml_0.17.0.orig.tar.gz",
    "a604cfa853b3540bd530e9434c5c8806d2fd831ab31d9d55c33b7ad196e9de31",
)
# The backend includes these headers. None of its kernels needs the library.
_BLAS = (
    Pin(
        "h/hipblas/libhipblas-dev_6.4.4-1_amd64.deb",
        "1d5cb2208dc7f4f42d88cb056af7d5158261c65ce79228a960a723023e31658c",
    ),
    Pin(
        "h/hipblas-common/libhipblas-common-dev_7.1.0-1+b1_amd64.deb",
        "017893ea1ac8077ed45d2f3a3978518ad4be1d7a6977234e54bbe278c3d21c56",
    ),
)


def common_flags() -> list[str]:
    top = unpack(SOURCE)
    includes = (f"-I{top / x}" for x in ("include", "src", "src/ggml-cpu"))
    return [*includes, "-fPIC", "-D_GNU_SOURCE", "-DNDEBUG"]


def device_flags() -> list[str]:
    """Those of ggml's own build, with its default options but without graphs."""
    return [
        *common_flags(),
        *(f"-I{unpack(x) / 'usr/include'}" for x in _BLAS),
        *("-std=c++17", "-DGGML_USE_HIP", "-DGGML_HIP_NO_VMM", "-DGGML_USE_CUDA"),
        "-funsafe-math-optimizations",
    ]
