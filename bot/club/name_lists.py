"""Several names in one text, where a comma may part two people or one person's surname from his first name."""

import re

from bot.club import names

_MENTION = re.compile(r"(<@!?\d{1,20}>)")
_PARTICLES = {"von", "van", "de", "der", "den", "zu", "dr", "prof"}
_FIRST_NAMES = frozenset(
    names.key(
        """
        Achim Adolf Albert Alex Alexander Alexandra Alfons Alfred Ali Alice Alois André Andrea Andreas Andy Angela
        Angelika Anita Anja Anke Ann Anna Anne Annette Anton Armin Arno Artur Astrid Axel Barbara Bärbel Beate Ben
        Benjamin Bernd Bernhard Bert Bettina Bill Birgit Björn Bob Bodo Brigitte Bruno Burkhard Carl Carla Carmen Carola
        Carsten Charlotte Chris Christa Christel Christian Christiane Christina Christine Christoph Clara Claudia Claus
        Cleo Cornelia Dagmar Daniel Daniela Dave David Dennis Detlef Dieter Dietmar Dietrich Dirk Dora Doris Eberhard
        Eckhard Edith Egon Elfriede Elisabeth Elke Emil Emma Erich Erika Ernst Erwin Eva Ewald Fabian Felix Finn Florian
        Frank Franz Franziska Fred Frida Frieda Friedhelm Friedrich Fritz Gabi Gabriele Georg George Gerald Gerd Gerda
        Gerhard Gertrud Gisela Gudrun Günter Günther Gustav Hanna Hannah Hanne Hannelore Hannes Hans Harald Harry
        Hartmut Heidi Heike Heiko Heiner Heinrich Heinz Helga Helmut Henning Herbert Hermann Hilde Hildegard Holger
        Horst Hubert Hugo Ida Ilse Ines Inge Ingo Ingrid Irene Iris Irmgard Jack Jakob James Jan Jana Jane Jens Jim
        Joachim Jochen Joe Johann Johanna Johannes John Jonas Jörg Josef Julia Julian Jupp Jürgen Jutta Kai Kalle Karin
        Karl Karsten Kate Katharina Käthe Kathrin Katja Katrin Kerstin Kevin Klaus Konrad Kurt Lars Laura Lea Lena Leo
        Leon Lisa Lothar Lotte Ludwig Lukas Lutz Maik Manfred Manuel Manuela Marc Marcel Marco Marcus Margit Margot
        Maria Marianne Marie Mario Marion Mark Markus Martin Martina Mary Matthias Max Mehmet Melanie Mia Michael
        Michaela Mike Monika Moritz Nadine Nicole Niklas Nils Nina Norbert Olaf Oliver Oskar Otto Patrick Paul Paula
        Peter Petra Philipp Rainer Ralf Regina Reiner Reinhard Reinhold Renate René Richard Rita Robert Roland Rolf Rosi
        Rüdiger Rudi Rudolf Ruth Sabine Sandra Sara Sarah Sascha Sebastian Sepp Siegfried Sigrid Silke Silvia Simon
        Simone Sonja Sophie Stefan Stefanie Steffen Stephan Steve Susanne Sven Tanja Theo Thomas Thorsten Tim Tina
        Tobias Tom Toni Torsten Udo Uli Ulrich Ulrike Ursula Uschi Ute Uwe Vera Volker Walter Waltraud Werner Wilfried
        Wilhelm Willi William Winfried Wolfgang Yvonne
        """
    ).split()
)


def split(text: str) -> list[str]:
    """At line breaks, semicolons and commas, and around mentions. "Müller, Hans" on a line of its own stays whole."""
    if _MENTION.search(text):
        return [part.strip() for part in re.split(rf"[,;\n]|{_MENTION.pattern}", text) if part and part.strip()]
    lines = [[part.strip() for part in line.split(",") if part.strip()] for line in re.split(r"[;\n]", text)]
    lines = [parts for parts in lines if parts]
    pairs = [parts for parts in lines if len(parts) == 2 and all(map(_half_a_name, parts))]
    with_commas = any(len(parts) > 2 for parts in lines)
    one_a_line = len(lines) > 1 and not with_commas
    # If one line plainly has the surname first, so has "Werner, Klaus" beneath it.
    surname_first = any(_is_first_name(second) and not _is_first_name(first) for first, second in pairs)

    def one_person(parts: list[str]) -> bool:
        if _is_first_name(parts[0]):
            return surname_first and not with_commas
        return surname_first or one_a_line

    return [name for parts in lines for name in ([", ".join(parts)] if parts in pairs and one_person(parts) else parts)]


def _words(part: str) -> list[str]:
    return [word for word in re.split(r"[ .]+", names.key(part)) if word and word not in _PARTICLES]


def _half_a_name(part: str) -> bool:
    """As "von Berg" or "Hans Peter" is, and "Hans Müller" is not."""
    words = _words(part)
    return len(words) == 1 or (len(words) > 1 and all(map(_is_first_name, words)))


def _is_first_name(part: str) -> bool:
    words = _words(part)
    return bool(words) and words[0].split("-")[0] in _FIRST_NAMES
