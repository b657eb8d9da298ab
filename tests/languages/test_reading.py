"""A value is read exactly, or not at all."""

import random

import pytest
from unicode_rbnf import RbnfEngine

from ..support.english import ENGLISH

FAMILIES = "pile N|where CARD|home N|define TERM|card CARD|correction CARD|hour N|number N|colour C|side S|time T|age N|volume N|speed N|deal N"  # noqa: E501
# Each row has a language, a family, and lines with what they give. A dash is nothing.
LINES = """
en pile: the fifth pile=pile 5; the 3rd stack=pile 3; the top card on pile three=pile 3; are there four cards in pile six=pile 6
en pile: one more thing, how are the jacks=pile 11; pile twenty-one=-; pile 14=-; pile three or four=-; the next one=-
en pile: is the five of hearts in pile 2=pile 2; pile two, no, pile one=pile 1; the pile after six=-; pile -3=-
en hour: this one goes at seven=hour 7; the seven o'clock one=hour 7; that one=-; is that one o'clock=hour 1; on the one=hour 1
en hour: not five, six=hour 6; it isn't five=-; nearly one=-; quarter to one=-; ten to five=-; two after five=-; 2:30=-
en hour: nine, it comes after eight=hour 9; five or six=-; forty=-; five, no, six=hour 6; seven seven=hour 7; 7:00=hour 7
en hour: with the kings=hour 13; at the top=hour 12; top left=-; five and a half=-; I don't think it's four=-; twenty one more=-
en number: I counted three kings=number 3; none=number 0; more than four=-; three or four=-; thirty=-; 2.5=-
en time: half past two=time 2:30; 2.30=time 2:30; two forty-five=time 2:45; quarter to one=time 12:45; 3pm=time 3:00
en time: not half past two, three o'clock=time 3:00; ten past two=-; 2:05=-; nearly half past two=-; half past=-; 14:30=-
en time: quarter past twelve=time 12:15; half past two or half past three=-; noon=time 12:00; two, no, half past two=time 2:30
en card: deuce of spades=card 2S; 10♥=card TH; Q♠=card QS; A♦️=card AD; ♣7=card 7C; the knave=rank 11; a pointy one, a spade=suit S
en card: a red five of spades=-; five of hearts, I mean diamonds=card 5D; twenty-two of clubs=-; eleven of hearts=-; not a king=-
en correction: not the five, the six of hearts=correction 6H; I said six of hearts not five of hearts=correction 6H
en correction: not the five of hearts, the six=correction 6H; you said two of clubs, it's the two of spades=correction 2S
en correction: change the five of hearts to the six of hearts=correction 6H; not the five of hearts=-; five of hearts six of clubs=-
en correction: six, not hearts=-; the one I just named is the queen of spades=correction QS
en card: from the seven pile I got the two of spades=card 2S
en home: does a queen go to twelve=home 12; does a queen go to eleven=-
en age: nearly five and a half=-
es correction: rey de corazones no cinco de picas=-; cinco no seis de picas=correction 6S
es speed: dos cientos=-; veinti uno=speed 21
fr card: après c'est le valet de trèfle=card JC; et là un dix de trèfle=card TC
en where: is the queen of hearts in pile three=where QH; where is the queen=-
en home: where does this one go, it's a jack=home 11; does a five go at six o'clock=home 5
en define: what's a lucky deal=define lucky deal; what is the club suit=define club; is a jack a queen=-; face cards=define picture card
en colour: not red, black=colour black; red or black=-; it isn't red=-; the red one=colour red
en side: right at the top=side top; all right, the left=side left; up on the right=side top right; left or right=-
en age: I'm seven and a half=age 7; nearly five=age 4; I'm four, I'll be five=age 4; eighty-two=age 82; five or six=-; 6 years 3 months=age 6
en volume: put it at four out of ten=volume 4; from 3 to 5=volume 5; up by two=-; 50%=-
en speed: go at one seventy-five=speed 175; a hundred and fifty please=speed 150; 20 faster=-; 1.5=-
en deal: let's try 4,021=deal 4021; four oh two one=deal 4021; a short game, number 12=short deal 12; that one, 42=deal 42; deal -5=-
es pile: el cuarto montón=pile 4; hay una carta en las tres=pile 3; la una=pile 1; dime un montón=-
es hour: las dos de la tarde=hour 2; es una carta para las siete=hour 7; la una menos cuarto=-; no es a las cinco=-; a las cinco, ¿no?=hour 5
es hour: casi las tres=-; las dos y media=-; cinco, digo seis=hour 6; veintiuna=-; a lo mejor la una=hour 1; un momento=-
es time: dos quince=time 2:15; las dos de la tarde=time 2:00; la una menos cuarto=time 12:45; un cuarto para las tres=time 2:45
es time: la una y media=time 1:30; una y cuarto=time 1:15; las dos menos diez=-; las dos y veinte=-; mediodía=time 12:00; 2h30=time 2:30
es card: as de trébol=card AC; diez picas=card TS; un dos de rombos=card 2D; un corazón=suit H; la sota de copas=card JH; J♠=card JS
es correction: no el cinco sino el seis de picas=correction 6S; dije seis de picas, no cinco de picas=correction 6S
es correction: no, era el as de picas=correction AS; cinco de picas no seis de picas=-
es colour: es roja=colour red; no es roja, es negra=colour black
es side: arriba a la derecha=side top right; del lado izquierdo=side left
es age: tengo siete y medio=age 7; voy a cumplir cinco=age 4; tiene un año=age 1; soy una niña de seis años=age 6; ochenta y dos=age 82
es speed: velocidad doscientas=speed 200; pon una velocidad de ciento veintiún palabras=speed 121
es deal: reparto 4.021=deal 4021; una partida corta, la veintiuna=short deal 21; dame un reparto=-; dos y tres=-
es volume: pon el volumen en uno=volume 1; un poco más, al siete=volume 7; sube dos=-
fr pile: qu'y a-t-il à une heure=pile 1; tu as quoi dans le tas trois=pile 3; le tas d'as=pile 1; lis-moi un tas=-
fr hour: c'est une carte pour sept heures=hour 7; sept fois c'est trois=hour 3; cette fois=-; midi=hour 12; dix-sept=-; 2h=hour 2
fr hour: c'est pas cinq heures=-; une heure moins le quart=-; avant six=-; quelqu'un a dit six=hour 6; un ou deux=-
fr time: 2h30=time 2:30; 2 h 15=time 2:15; trois heures moins le quart=time 2:45; midi et demi=time 12:30; une heure et quart=time 1:15
fr time: deux heures quarante-cinq=time 2:45; deux heures dix=-; 02h00=time 2:00; deux heures moins cinq=-
fr card: dix pique=card TS; tu as l'as de cœur=card AH; tu as un sept de carreau=card 7D; t'as un cœur=suit H; D♠=card QS; un as=rank 1
fr where: l'as-tu vu, le roi de pique=where KS; je trouve pas le trois de pique=where 3S
fr correction: pas le cinq, le six de cœur=correction 6H; j'ai dit six de cœur, pas cinq de cœur=correction 6H
fr define: tu as dit valet, c'est quoi=define jack; donne-moi le sens de cadran=define clock face
fr side: en bas à gauche=side bottom left; là-bas à droite=side right
fr age: j'ai sept ans et demi=age 7; presque cinq ans=age 4; septante-deux ans=age 72; je suis une fille de six ans=age 6
fr speed: vitesse cent septante-cinq=speed 175; deux cents mots=speed 200
fr deal: donne septante-deux=deal 72; septante et un=deal 71; nonante-et-un=deal 91; octante-trois=deal 83; 4 021=deal 4021; une donne=-
fr volume: un peu plus fort, mets quatre=volume 4; quatre sur dix=volume 4; baisse de deux=-
"""  # noqa: E501


def fill(code, family, line):
    reader = ENGLISH.called(code).reader
    family = next(each for each in FAMILIES.split("|") if each.startswith(family))
    intent = reader.fill(family, reader.tidy(line))
    return intent.name if intent else "-"


@pytest.mark.parametrize("row", LINES.strip().splitlines(), ids=lambda row: row[:30])
def test_a_line_gives_its_value_or_none(row):
    kind, cases = row.split(": ", 1)
    wanted = dict(case.split("=") for case in cases.split("; "))
    assert {line: fill(*kind.split(), line) for line in wanted} == wanted


@pytest.mark.parametrize("region", ["en", "es", "fr", "fr_BE", "fr_CH"])
def test_a_number_spelt_in_any_region_reads_back(region):
    spell, reader = RbnfEngine.for_language(region).format_number, ENGLISH.called(region[:2]).reader
    chance = random.Random(1)
    for number in [*range(202), *chance.sample(range(10_000), 300), *chance.sample(range(10**8), 30)]:
        for words in set(spell(number).text_by_ruleset.values()):
            assert reader.number(reader.tidy(words)) == number, words
            assert fill(region[:2], "deal", words) == f"deal {number}", words


@pytest.mark.parametrize("region", ["es", "fr", "fr_BE", "fr_CH"])
def test_two_numbers_side_by_side_are_not_glued_into_a_third(region):
    spell, reader = RbnfEngine.for_language(region).format_number, ENGLISH.called(region[:2]).reader
    chance = random.Random(2)
    for _ in range(300):
        # One that ends in a unit is finished, and no word below a hundred can add to it.
        first = chance.randrange(2, 100) * 10 + chance.choice([1, 2, 3, 5, 6, 7, 8, 9])
        words = f"{spell(first).text} {spell(chance.randrange(1, 100)).text}"
        assert reader.number(reader.tidy(words)) is None, words


@pytest.mark.parametrize(
    ("code", "words", "number"),
    [
        ("en", "four oh two one", 4021),
        ("en", "forty twenty-one", 4021),
        ("en", "twenty oh five", 2005),
        ("en", "twelve hundred and five", 1205),
        ("en", "a thousand and one", 1001),
        ("en", "4 thousand", 4000),
        ("en", "1,000,000", 10**6),
        ("en", "twenty-one five", None),
        ("en", "two hundred three hundred", None),
        ("en", "one hundred twenty twenty", None),
        ("en", "thousand thousand", None),
        ("en", "two and three", None),
        ("en", "40,21", None),
        ("es", "cuatro cero dos uno", 4021),
        ("es", "veinte y cinco", 25),
        ("es", "cuarenta veintiuno", None),
        ("fr", "un deux trois", 123),
        ("fr", "douze cents", 1200),
        ("fr", "4\u202f021", 4021),
        ("fr", "septante douze", None),
        ("fr", "deux et trois", None),
    ],
)
def test_other_ways_to_give_a_number(code, words, number):
    reader = ENGLISH.called(code).reader
    assert reader.number(reader.tidy(words)) == number
    assert fill(code, "deal", words) == ("-" if number is None else f"deal {number}")


@pytest.mark.parametrize(
    ("code", "line", "masked"),
    [
        ("en", "Isn't this one the 7 of Hearts, or a king?", "isn't this one the #n of #s or a king"),
        ("en", "the jacks at 250", "the #r at #n"),
        ("es", "Una sota de trébol a las once", "una #r de #s a las #n"),
        ("fr", "Tu as l'as de cœur, qu'y a-t-il à une heure ?", "tu as l #r de #s qu y a t il a une heure"),
    ],
)
def test_values_are_masked(code, line, masked):
    reader = ENGLISH.called(code).reader
    assert reader.masked(reader.tidy(line)) == masked


@pytest.mark.parametrize("code", ["en", "es", "fr"])
def test_any_run_of_the_rules_own_words_can_be_read(code):
    reader, chance = ENGLISH.called(code).reader, random.Random(3)
    words = [*reader.tidy(str(reader.rules)).split(), "9" * 5000, "0", "²", "٣"]
    for _ in range(150):
        line = " ".join(chance.choices(words, k=chance.randrange(8)))
        for family in FAMILIES.split("|"):
            assert fill(code, family, line)
