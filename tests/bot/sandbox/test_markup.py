import pytest

from bot.sandbox.errors import ApiError
from bot.sandbox.markup import parse_html, parse_plain


def parsed(source):
    text, entities = parse_html(source, {7: {"id": 7}}.get)
    return text, [(each["type"], each["offset"], each["length"]) for each in entities]


@pytest.mark.parametrize(
    ("source", "text", "entities"),
    [
        ("<b>a<I>b</i></b>c", "abc", [("bold", 0, 2), ("italic", 1, 1)]),
        ("🀄<code>🀄中</code>", "🀄🀄中", [("code", 2, 3)]),
        ("&lt;b&gt;&amp;lt;&quot;&#39;&#x1F004;", "<b>&lt;\"'🀄", []),
        ("&nbsp;&apos;&#12345678; a & b > c", "&nbsp;&apos;&#12345678; a & b > c", []),
        ('<a href="tg://user?id=7">me</a>', "me", [("text_mention", 0, 2)]),
        ('<a href="tg://user?id=8">who</a> <a href="x y">no</a>', "who no", []),
        ("<a href='https://example.org/a'>/go</a>", "/go", [("text_link", 0, 3)]),
        ("<blockquote expandable>a</blockquote>", "a", [("expandable_blockquote", 0, 1)]),
        ('<span class="tg-spoiler">a</span><b></b>', "a", [("spoiler", 0, 1)]),
        ("\n a<b>b \n</b>\n", "ab", [("bold", 1, 1)]),
        ("<pre> /deal</pre> /deal", " /deal /deal", [("pre", 0, 6), ("bot_command", 7, 5)]),
    ],
)
def test_html_becomes_text_and_entities(source, text, entities):
    assert parsed(source) == (text, entities)


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("中<br>", 'Unsupported start tag "br" at byte offset 3'),
        ("1 < 2 > 0", 'Unsupported start tag "" at byte offset 2'),
        ("a<b", "Unclosed start tag at byte offset 1"),
        ('<a href="x>y</a>', 'Unclosed start tag "a" at byte offset 0'),
        ("<b>a", 'Can\'t find end tag corresponding to start tag "b"'),
        ("a</b>", "Unexpected end tag at byte offset 1"),
        ("<b>a</b", "Unclosed end tag at byte offset 4"),
        (
            "<b><i>test</b></i>",
            'Unmatched end tag at byte offset 10, expected "</i>", found "</b>"',
        ),
        ("<span>a</span>", 'Tag "span" must have class "tg-spoiler" at byte offset 0'),
        ("&#xD800;", "Text contains invalid Unicode characters"),
    ],
)
def test_faulty_html_is_refused(source, reason):
    with pytest.raises(ApiError) as refusal:
        parsed(source)
    assert refusal.value.description.startswith(f"Bad Request: can't parse entities: {reason}")


@pytest.mark.parametrize(
    ("text", "commands"),
    [
        ("/deal@some_bot now", ["/deal@some_bot"]),
        ("用 /deal，或（/end）", ["/deal", "/end"]),
        ("用/deal /deal开始 ／deal 1/2 https://example.org/a /a/b", []),
    ],
)
def test_a_command_stands_apart_from_letters(text, commands):
    found = [each for each in parse_plain(text)[1] if each["type"] == "bot_command"]
    assert [text[each["offset"] :][: each["length"]] for each in found] == commands
