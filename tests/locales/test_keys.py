"""The three languages have the same texts, and the code uses exactly those."""

import ast
import re
from collections import Counter

import pytest
from fluent.syntax import ast as ftl

from locales import LANGUAGES
from tests.support.texts import arguments, entries, key_of, mentions, messages, references

SPEAKERS = re.compile(r"(.+\.)?(say|say\.html|Illegal|Refusal)|voice\(.*\)(\.html)?")
"""The calls that take a key and all of its arguments."""


def keys_meant(mention):
    if ".+" not in mention.pattern:
        return {mention.pattern} & messages("en").keys()
    return set(filter(re.compile(mention.pattern).fullmatch, messages("en")))


def spoken():
    return [m for m in mentions() if m.call and SPEAKERS.fullmatch(ast.unparse(m.call.func))]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_file_can_be_read(language):
    assert [(f, e.content) for f, e in entries(language) if isinstance(e, ftl.Junk)] == []
    assert [key for key, entry in messages(language).items() if entry.value is None] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_defined_twice(language):
    counts = Counter(key_of(e) for _, e in entries(language) if not isinstance(e, ftl.Junk))
    assert [key for key, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_a_text_quotes_exists(language):
    quoted = set().union(*map(references, messages(language).values()))
    assert quoted - messages(language).keys() == set()


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_keys_and_arguments_are_those_of_english(language):
    ours, english = (
        {(key, *sorted(arguments(each, key))) for key in messages(each) if key[0] != "-"}
        for each in (language, "en")
    )
    assert sorted(ours ^ english) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_unused(language):
    used = set().union(*map(keys_meant, mentions()))
    for each in LANGUAGES:
        used.update(*map(references, messages(each).values()))
    assert sorted(messages(language).keys() - used) == []


def test_no_key_is_missing():
    """A key may be passed on before it is said, so any word of a known family counts as one."""
    families = {key.rpartition("-")[0] for key in messages("en") if key.count("-") > 1}
    passed_on = [m for m in mentions() if m.pattern.rpartition("-")[0] in families]
    assert len(spoken()) > 100
    assert {f"{m.where} {m.pattern}" for m in spoken() + passed_on if not keys_meant(m)} == set()


def test_each_text_is_given_its_arguments():
    lacking = []
    for mention in spoken():
        given = {keyword.arg for keyword in mention.call.keywords}
        if None not in given and ".+" not in mention.pattern:
            for key in keys_meant(mention):
                lacking += [f"{mention.where} {key} ${n}" for n in arguments("en", key) - given]
    assert lacking == []
