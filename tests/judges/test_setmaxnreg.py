"""With a thread count alone, ptxas honours setmaxnreg only in a kernel that leaves no room for a second block."""

import pytest

from tools import paths, programs, sass


def kernel(threads, columns):
    count = columns // 2
    tile = ", ".join(f"%c{k}" for k in range(count))
    return f"""\
.version 8.7
.target sm_90a
.address_size 64
.entry kernel(.param .align 8 .b8 args[16]) .maxntid {threads}
{{
    .reg .b32 %c<{count}>;
    .reg .b64 %ptr, %desc;
    ld.param.u64 %ptr, [args];
    ld.param.u64 %desc, [args+8];
    setmaxnreg.inc.sync.aligned.u32 240;
    wgmma.fence.sync.aligned;
    wgmma.mma_async.sync.aligned.m64n{columns}k16.f32.f16.f16 {{{tile}}}, %desc, %desc, 0, 1, 1, 0, 0;
    wgmma.commit_group.sync.aligned;
    wgmma.wait_group.sync.aligned 0;
    st.global.b32 [%ptr], %c0;
    ret;
}}
"""


@pytest.mark.parametrize(
    ("threads", "columns", "codes"),
    [(128, 256, ["C7508"]), (256, 200, ["C7508"]), (256, 208, []), (384, 104, ["C7508"]), (384, 112, [])],
)
def test_report_and_ptxas_agree(threads, columns, codes, tmp_path):
    source = tmp_path / "kernel.ptx"
    source.write_text(kernel(threads, columns))
    assert list(sass.measure(source, paths.ptxas()).codes) == codes
    assert [cause.code for cause in programs.causes(paths.regmend(), source)] == codes
