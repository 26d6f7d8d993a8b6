"""Discord's JSON, with the fields that its documentation lists, so that parsing costs the bot what it should."""

APPLICATION = 900_000_000_000_000_001
EPHEMERAL, V2 = 64, 32768
LARGEST_UPLOAD = 10 * 2**20
PERMISSIONS = "2248473465835073"
WHEN = "2026-01-01T12:00:00.000000+00:00"


def user(user_id, name):
    return {
        "id": str(user_id),
        "username": name.lower(),
        "global_name": name,
        "discriminator": "0",
        "avatar": None,
        "avatar_decoration_data": None,
        "primary_guild": None,
        "public_flags": 0,
    }


BOT = user(APPLICATION, "Skat") | {"bot": True}
APPLICATION_INFO = {
    "id": str(APPLICATION),
    "name": "Skat",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": user(1, "Owner"),
    "verify_key": "0" * 64,
    "flags": 0,
}


def member(account):
    return {
        "user": account,
        "roles": [],
        "nick": None,
        "avatar": None,
        "joined_at": WHEN,
        "premium_since": None,
        "communication_disabled_until": None,
        "deaf": False,
        "mute": False,
        "pending": False,
        "flags": 0,
        "permissions": PERMISSIONS,
    }


def channel(guild_id, channel_id):
    return {
        "id": str(channel_id),
        "guild_id": str(guild_id),
        "type": 0,
        "name": "skat",
        "position": 0,
        "permission_overwrites": [],
        "parent_id": None,
        "topic": None,
        "nsfw": False,
        "rate_limit_per_user": 0,
        "flags": 0,
    }


def thread(guild_id, parent_id, thread_id, *, private=False):
    about = {"archived": False, "auto_archive_duration": 1440, "archive_timestamp": WHEN, "locked": False}
    return channel(guild_id, thread_id) | {
        "type": 12 if private else 11,
        "parent_id": str(parent_id),
        "owner_id": BOT["id"],
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": about,
    }


def guild(guild_id, channel_ids):
    everyone = {"id": str(guild_id), "name": "@everyone", "permissions": PERMISSIONS, "position": 0}
    return {
        "id": str(guild_id),
        "name": "Skatclub",
        "owner_id": "1",
        "preferred_locale": "en-US",
        "member_count": 50,
        "roles": [everyone],
        "members": [member(BOT)],
        "channels": [channel(guild_id, each) for each in channel_ids],
        "unavailable": False,
    }


def emoji(emoji_id, name):
    return {"id": str(emoji_id), "name": name, "roles": [], "animated": False, "available": True}


def message(message_id, channel_id, origin):
    """`origin` is the interaction that it answers, if any."""
    plain = {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "type": 0,
        "author": BOT,
        "content": "",
        "components": [],
        "attachments": [],
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
        "flags": 0,
        "timestamp": WHEN,
        "edited_timestamp": WHEN,
    }
    if not origin:
        return plain
    metadata = {
        "id": str(origin.id),
        "type": origin.type,
        "user": origin.person.account,
        "authorizing_integration_owners": {"0": str(origin.person.guild_id)},
    }
    return plain | {"application_id": BOT["id"], "webhook_id": BOT["id"], "interaction_metadata": metadata}


def context(person):
    """What all interactions of one person have in common."""
    guild_id = str(person.guild_id)
    return {
        "application_id": BOT["id"],
        "version": 1,
        "guild_id": guild_id,
        "guild": {"id": guild_id, "locale": "en-US", "features": []},
        "guild_locale": "en-US",
        "channel_id": str(person.channel_id),
        "channel": channel(person.guild_id, person.channel_id),
        "member": member(person.account),
        "locale": person.locale,
        "app_permissions": PERMISSIONS,
        "attachment_size_limit": LARGEST_UPLOAD,
        "entitlements": [],
        "authorizing_integration_owners": {"0": guild_id},
        "context": 0,
    }


def command(name, options, group="skat"):
    kinds = {str: 3, int: 4, bool: 5}
    given = [{"name": key, "type": kinds[type(value)], "value": value} for key, value in options.items()]
    return {"id": "2", "name": group, "type": 1, "options": [{"name": name, "type": 1, "options": given}]}


def filled(form, typed):
    fields = []
    for each in form["components"]:
        field = each["component"]
        value = typed(each["label"]) or field.get("value", "")
        fields.append({"type": 18, "component": {"type": 4, "custom_id": field["custom_id"], "value": value}})
    return {"custom_id": form["custom_id"], "components": fields}
