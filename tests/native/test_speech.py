"""The real speech library, on this system."""

import sys

import pytest

from game.speech.helper_link import HelperLink
from tests.waiting import until

SERVICE = {"win32": "SAPI", "darwin": "AV_SPEECH", "linux": "SPEECH_DISPATCHER"}[sys.platform]


def test_the_library_loads_and_knows_this_systems_service():
    from game.speech.library import new_context, prism

    assert new_context().exists(prism.BackendId[SERVICE])


@pytest.mark.skipif(sys.platform == "linux", reason="Linux comes with no voice; tests/desktop sets one up")
def test_an_english_voice_is_found():
    helper = HelperLink()
    until(lambda: helper.voices is not None, 180)  # macOS may wait two minutes for a permission.
    languages = helper.voices
    helper.close()
    assert "en" in languages
