"""Any two legal moves get a reason in every language."""

import pytest

from bot.wording.context import RenderContext
from bot.wording.review.protocol import words_of
from locales import LANGUAGES, voice
from tests.bot.core.review.test_judge import choices_of


@pytest.mark.parametrize("name", ["mahjong", "shengji"])
def test_reasons_are_whole_sentences_with_no_empty_claim(name):
    words, reasons = words_of(name), set()
    for seed, language in enumerate(LANGUAGES * 2):
        context = RenderContext(voice(language), ("A", "B", "C", "D"))
        for _, position, move in choices_of(name, "random", seed):
            view, game = position.view, position.game
            if (other := game.judging.judged_move(view, game.safe_move(view))) != move:
                reasons.add(words.reason(view, move, other, context))
                reasons.add(words.reason(view, other, move, context))
    assert len(reasons) > 15
    assert [each for each in reasons if "{" in each or " 0 more" in each or "-" in each] == []
