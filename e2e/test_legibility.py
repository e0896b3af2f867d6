"""The audit finds each kind of fault that it looks for."""

import pytest

from e2e import legibility

CUT = "display: block; width: 5em; overflow: hidden; text-overflow: ellipsis; white-space: nowrap"


@pytest.mark.parametrize(
    ("html", "fault"),
    [
        ('<p class="dock" style="margin-top: 110vh"><button>Go</button>', '"Go" is out of sight'),
        (
            f'<bdi style="{CUT}">Christopher Adams</bdi><bdi>Christopher Brown</bdi>',
            'as "Christopher Brown" could',
        ),
        (
            '<p class="toast" style="position: fixed; top: 0">Oh</p><p class="status">Your turn',
            '"Oh" covers "Your turn"',
        ),
        (
            '<p class="toast" style="position: fixed; top: 0">Oh<p class="bar"><a data-cover>Hide',
            '"Oh" covers "Hide"',
        ),
        (
            '<p class="claimed"><i title="CEO" style="display: block; width: 15px">2</i>',
            '"CEO" is 15 px wide',
        ),
        (
            f'<div class="tv"><p style="width: 5em"><bdi style="{CUT}">Ana</bdi>, Ben',
            'begins with ","',
        ),
        ('<h2 lang="ja" style="width: 0; line-break: anywhere">カー</h2>', 'begins with "ー"'),
    ],
)
def test_a_fault_of_layout_is_found(new_phone, html, fault):
    page = new_phone()
    page.set_content(f"<!DOCTYPE html>{html}")
    [found] = legibility.faults(page)
    assert fault in found


def test_white_on_white_is_found(new_phone):
    page = new_phone()
    page.set_content('<main><p>Plain</p><p style="color: #eee">Faint</p></main>')
    assert legibility.faint_text(page) == ["Faint"]
