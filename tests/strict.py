"""What Discord refuses of a message, and a lenient stand-in would let through."""

MOST_BYTES = 10_000
BYTES_A_PART = 12  # estimated, beside its texts
SELECTS = (3, 5, 6, 7, 8)


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))


def stored_bytes(parts):
    everything = [each for part in parts for each in (part, *part.get("options", ()))]
    texts = "".join(value for each in everything for value in each.values() if isinstance(value, str))
    return len(texts.encode()) + BYTES_A_PART * len(everything)


def flaw(parts):
    """Of a message's flattened components, or None."""
    ids = [each["custom_id"] for each in parts if "custom_id" in each]
    if len(parts) > 40:
        return f"{len(parts)} components"
    if len(set(ids)) < len(ids):
        return "an id is used twice"
    if any(each["type"] in SELECTS and each.get("min_values") == 0 and each.get("required", True) for each in parts):
        return "a select is required, yet may be empty"
    if (size := stored_bytes(parts)) > MOST_BYTES:
        return f"{size} bytes"
    return None
