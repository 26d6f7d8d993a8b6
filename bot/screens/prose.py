"""Small pieces of running text."""


def lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def dotted(*texts: str) -> str:
    return " · ".join(filter(None, texts))


def small(text: str) -> str:
    return text and f"-# {text}"


def signed(points: int) -> str:
    return f"{points:+d}".replace("-", "−") if points else "0"


def number(points: int) -> str:
    return str(points).replace("-", "−")
