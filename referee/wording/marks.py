"""Marking text for translation where it is declared, ahead of any request."""


def N_(text: str) -> str:
    """Mark text in a table. Whoever reads the table passes it through gettext."""
    return text


def NP_(context: str, text: str) -> str:
    """Mark text that means something else elsewhere. Its reader passes it through pgettext."""
    return text
