"""Cuisines, and the regions that they belong to."""

_BY_REGION = {
    "Africa": """African, North African, West African, East African, Algerian, Angolan, Beninese,
        Botswanan, Burkinabe, Burundian, Cameroonian, Cape Verdean, Chadian, Congolese, Egyptian,
        Eritrean, Ethiopian, Gabonese, Gambian, Ghanaian, Guinean, Ivorian, Kenyan, Liberian,
        Libyan, Malagasy, Malawian, Malian, Mauritanian, Mauritian, Moroccan, Mozambican, Namibian,
        Nigerian, Rwandan, Senegalese, Seychellois, Sierra Leonean, Somali, South African,
        Sudanese, Tanzanian, Togolese, Tunisian, Ugandan, Zambian, Zimbabwean""",
    "Asia": """Asian, Afghan, Bangladeshi, Bhutanese, Burmese, Cambodian, Chinese, Filipino, Indian,
        Indonesian, Japanese, Kazakh, Korean, Kyrgyz, Lao, Malaysian, Mongolian, Nepali, Pakistani,
        Singaporean, Sri Lankan, Taiwanese, Tajik, Thai, Tibetan, Uzbek, Vietnamese""",
    "Caribbean": """Caribbean, Antiguan, Aruban, Bahamian, Barbadian, Cuban, Curaçaoan, Dominican,
        Grenadian, Guadeloupean, Haitian, Jamaican, Martinican, Puerto Rican, Saint Lucian,
        Trinidadian, Vincentian""",
    "Europe": """European, Albanian, Austrian, Balkan, Belarusian, Belgian, Bosnian, British,
        Bulgarian, Croatian, Czech, Danish, Dutch, Estonian, Finnish, French, Georgian,
        German, Hungarian, Icelandic, Irish, Latvian, Lithuanian, Macedonian, Moldovan, Norwegian,
        Polish, Romanian, Russian, Scandinavian, Scottish, Serbian, Slovak, Slovenian, Swedish,
        Swiss, Ukrainian, Welsh""",
    "Mediterranean": "Mediterranean, Cypriot, Greek, Italian, Maltese, Portuguese, Spanish",
    "Middle East": """Middle Eastern, Armenian, Azerbaijani, Bahraini, Emirati, Iraqi, Persian,
        Israeli, Jordanian, Kurdish, Kuwaiti, Lebanese, Omani, Palestinian, Qatari, Saudi, Syrian,
        Turkish, Yemeni""",
    "North America": """American, Belizean, Cajun, Canadian, Costa Rican, Creole, Guatemalan,
        Hawaiian, Honduran, Mexican, Nicaraguan, Panamanian, Salvadoran, Tex-Mex""",
    "Oceania": """Australian, Chamorro, Cook Islands, Fijian, Maori, New Zealand, Ni-Vanuatu,
        Papua New Guinean, Polynesian, Samoan, Tahitian, Tongan""",
    "South America": """South American, Argentinian, Bolivian, Brazilian, Chilean, Colombian,
        Ecuadorian, Guyanese, Paraguayan, Peruvian, Surinamese, Uruguayan, Venezuelan""",
}
CUISINES = {
    " ".join(cuisine.split()): region
    for region, cuisines in _BY_REGION.items()
    for cuisine in cuisines.split(",")
}
_GENERAL = {
    "Africa": "African", "Asia": "Asian", "Middle East": "Asian", "Oceania": "Oceania",
    "Europe": "European", "Mediterranean": "European",
    "Caribbean": "American", "North America": "American", "South America": "American",
}  # fmt: skip


def general_cuisine(region: str | None) -> str:
    """Freyne 2013's general cuisine for one of REGIONS. A dish from nowhere is International."""
    return _GENERAL.get(region or "", "International")
