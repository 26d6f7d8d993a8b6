"""The operator's settings, from `SKATBOT_*` variables and then `config.toml` in the working folder."""

import tomllib
from pathlib import Path
from typing import Literal

from pydantic import Field, HttpUrl, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

CONFIG_FILE = Path("config.toml")
LARGEST_CONFIG = 64 * 1024


class BadSettings(Exception):
    """With a message for the operator."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SKATBOT_", env_ignore_empty=True, extra="forbid")

    token: SecretStr = SecretStr("")
    database: Path = Path("skatbot.db")
    pace: float = Field(1.0, ge=0, le=10)
    reminder_seconds: float = Field(60, gt=0, le=86_400)
    turn_seconds: float = Field(180, gt=0, le=86_400)
    privacy_url: HttpUrl | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: object) -> str:
        return str(level).lower()

    @field_validator("database")
    @classmethod
    def _from_home(cls, path: Path) -> Path:
        if "\0" in str(path):
            raise ValueError("a path cannot hold a NUL")
        try:
            return path.expanduser()
        except RuntimeError:
            raise ValueError("there is no such home folder") from None

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return env_settings, init_settings


def load_settings(file: Path = CONFIG_FILE) -> Settings:
    try:
        if file.exists() and file.stat().st_size > LARGEST_CONFIG:
            raise BadSettings(f"{file} is larger than {LARGEST_CONFIG // 1024} KiB, so it cannot be a config file.")
        written = tomllib.loads(file.read_text("utf-8-sig")) if file.exists() else {}
    except (OSError, ValueError, RecursionError) as error:
        raise BadSettings(f"{file} cannot be read as TOML in UTF-8: {error}") from None
    written = {key.lower(): value for key, value in written.items()}
    if unknown := sorted(written.keys() - Settings.model_fields.keys()):
        known = ", ".join(Settings.model_fields)
        raise BadSettings(f"{file} has the unknown setting {unknown[0][:20]!r}. The settings are: {known}.")
    try:
        return Settings(**written)
    except ValidationError as error:
        # Only names and causes: a value might be the token.
        causes = (f"{each['loc'][0]}: {each['msg']}" for each in error.errors())
        raise BadSettings(f"Bad setting in {file} or a SKATBOT_* variable. " + "; ".join(causes)) from None
