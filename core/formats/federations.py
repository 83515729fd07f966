"""Federations' three-letter codes, and the commonest countries by name."""

import re

from core.formats.roster.values import letters_of

_COUNTRIES = """
ARG AR Argentina Аргентина; ARM AM Armenia Армения; AUS AU Australia Австралия; AUT AT Austria Австрия;
AZE AZ Azerbaijan Азербайджан Azerbaiyán; BEL BE Belgium Бельгия Bélgica; BLR BY Belarus Беларусь Bielorrusia;
BOL BO Bolivia Боливия; BRA BR Brazil Бразилия Brasil; BUL BG Bulgaria Болгария; CAN CA Canada Канада;
CHI CL Chile Чили; CHN CN China Китай; COL CO Colombia Колумбия; CRC CR CostaRica;
CRO HR Croatia Хорватия Croacia; CUB CU Cuba Куба; CZE CZ Czechia CzechRepublic Чехия Chequia;
DEN DK Denmark Дания Dinamarca;
DOM DO DominicanRepublic RepúblicaDominicana; ECU EC Ecuador Эквадор; EGY EG Egypt Египет Egipto;
ENG England Англия Inglaterra; ESA SV ElSalvador; ESP ES Spain Испания España; EST EE Estonia Эстония;
FID FIDE ФИДЕ; FIN FI Finland Финляндия Finlandia; FRA FR France Франция Francia; GEO GE Georgia Грузия;
GER DE Germany Германия Alemania; GRE GR Greece Греция Grecia; GUA GT Guatemala; HON HN Honduras;
HUN HU Hungary Венгрия Hungría; INA ID Indonesia Индонезия; IND IN India Индия; IRI IR Iran Иран;
IRL IE Ireland Ирландия Irlanda; ISR IL Israel Израиль; ITA IT Italy Италия Italia; JPN JP Japan Япония Japón;
KAZ KZ Kazakhstan Казахстан Kazajistán; KGZ KG Kyrgyzstan Киргизия Кыргызстан; LAT LV Latvia Латвия Letonia;
LTU LT Lithuania Литва Lituania; MDA MD Moldova Молдова Moldavia; MEX MX Mexico Мексика; NCA NI Nicaragua;
NED NL Netherlands Нидерланды PaísesBajos; NGR NG Nigeria Нигерия; NOR NO Norway Норвегия Noruega;
NZL NZ NewZealand; PAN PA Panama; PAR PY Paraguay; PER PE Peru Перу; PHI PH Philippines Filipinas;
POL PL Poland Польша Polonia; POR PT Portugal Португалия; PUR PR PuertoRico; ROU RO Romania Румыния Rumanía;
RSA ZA SouthAfrica ЮАР Sudáfrica; RUS RU Russia Россия РФ РУС Rusia; SCO Scotland Шотландия Escocia;
SRB RS Serbia Сербия; SUI CH Switzerland Швейцария Suiza; SWE SE Sweden Швеция Suecia;
TJK TJ Tajikistan Таджикистан; TUR TR Turkey Türkiye Турция Turquía; UKR UA Ukraine Украина Ucrania;
URU UY Uruguay Уругвай; USA US UnitedStates США EstadosUnidos EEUU; UZB UZ Uzbekistan Узбекистан;
VEN VE Venezuela Венесуэла; VIE VN Vietnam Вьетнам; WLS Wales Уэльс Gales"""
_CODES = {letters_of(name): names[0] for names in map(str.split, _COUNTRIES.split(";")) for name in names}


def parse_federation(text: str) -> str | None:
    """Any three letters are taken for a code."""
    return _CODES.get(letters_of(text)) or (text.upper() if re.fullmatch("[A-Za-z]{3}", text) else None)


def looks_like_federation(text: str) -> bool:
    """Where no heading says so, and "Ana" must stay a name."""
    return letters_of(text) in _CODES or bool(re.fullmatch("[A-Z]{3}", text))
