"""The words of a title that say what form a dish takes."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from core.food.text.phrases import Phrases

# Names of dishes. "a/b" is `a` in a dessert and `b` in anything else; "" names nothing.
_DISHES = {
    "curry": """curry, dal, korma, masala, vindaloo, rendang, jalfrezi, balti, bhuna, madras, saag,
        palak, dhansak, rogan josh, makhani, karahi, kadai, sabzi, sabji, sambar, kadhi, rajma,
        chole, keema, qeema, bharta, butter chicken, massaman, panang, molee, nihari, kootu,
        kuzhambu, aloo gobi, matar, do pyaza, dopiaza, gulai, kari, haleem""",
    "stew": """stew, sancocho, tagine, tajine, goulash, gulyas, gumbo, con carne, sin carne, hotpot,
        hot pot, cassoulet, bourguignon, coq au vin, stroganoff, paprikash, cacciatore, osso buco,
        ossobuco, adobo, pot roast, ratatouille, etouffee, feijoada, moqueca, bouillabaisse,
        cioppino, pozole, birria, mole, wat, wot, jjigae, fricassee, daube, carbonnade, ragout,
        stifado, guiso, pottage, bigos, ropa vieja, picadillo, khoresh, blanquette, pot au feu,
        potjie, bredie, baked beans, red beans and rice, mariniere, chile verde, and dumplings,
        sukiyaki, mafe""",
    "soup": """soup, broth, chorba, corba, sopas, minestra, ribollita, chowder, bisque, consomme,
        gazpacho, borscht, borsch, minestrone, potage, vichyssoise, sopa, caldo, zuppa, shorba, tom
        yum, tom kha, mulligatawny, rasam, harira""",
    "pasta": """spaghetti, penne, linguine, macaroni, lasagne, lasagna, gnocchi, ravioli,
        tortellini, fettuccine, tagliatelle, pappardelle, rigatoni, ziti, orzo, fusilli, farfalle,
        orecchiette, bucatini, cannelloni, manicotti, pasta, carbonara, cacio e pepe, mac and
        cheese, mac n cheese, alfredo, fideua, spag bol, pastitsio, spatzle, spaetzle, stuffed
        shells, noodle casserole, pasta bake, gnocchi bake, macaroni pie, pasta casserole, macaroni
        casserole, puttanesca, amatriciana""",
    "noodles": """noodles, ramen, pho, udon, soba, laksa, mein, yakisoba, pad thai, pad see ew,
        japchae, pancit, mee, mie, khao soi, kway teow, chow fun, noodle bowl, udon soup, ramen
        soup, noodle stir fry, stir fry noodles, indomie, thukpa""",
    "rice dish": """risotto, biryani, biriyani, pilaf, pilau, pulao, polo, plov, paella, jambalaya,
        fried rice, jollof, kedgeree, congee, khichdi, nasi, arroz, bibimbap, sushi, sushi roll,
        onigiri, rice bowl, burrito bowl, poke, donburi, gyudon, oyakodon, katsudon, rice and peas,
        rice and beans, beans and rice, mandi, mujaddara, upma, poha, kabsa, pongal, waakye, hoppin
        john, musubi""",
    "stir-fry": """stir fry, stir fried, stir fried chicken, stirfry, kung pao, mapo, bulgogi, chop
        suey, general tsos, saltado, manchurian, moo shu, thoran, kra pao, sweet and sour""",
    "roast": """prime rib, sunday roast, crown roast, pork roast, slow roast, wellington, porchetta,
        nut roast, char siu, whole chicken, leg of lamb, rack of lamb, lamb shoulder, roast chicken,
        roast beef, roast pork, roast lamb, roast turkey, roast duck, roast goose, peking duck,
        baked ham, glazed ham""",
    "traybake": "traybake, tray bake, sheet pan",
    "pudding/bake": """bake, gratin, moussaka, meatloaf, meat loaf, toad in the hole, jacket, jacket
        potato, baked potato, dauphinois, dauphinoise, scalloped, parmigiana, strata, bobotie,
        nachos, cabbage rolls, hotdish, kugel, souffle, stuffing, tartiflette, parmentier, stuffed
        peppers, stuffed bell peppers, stuffed tomatoes, stuffed cabbage, pudding, cauliflower
        cheese, aubergine parmesan, eggplant parmesan, potato skins""",
    "pastry/pie": """pie, tart, tarte, tartlet, quiche, pasty, galette, empanada, turnover, strudel,
        spanakopita, borek, burek, tourtiere, sausage roll, pastilla, en croute, pastry, pastries,
        shortcrust, pie crust, pie dough, vol au vent""",
    "pizza": "pizza, calzone, stromboli, lahmacun, flammkuchen, pissaladiere",
    "burger or sandwich": """burger, hamburger, cheeseburger, sandwich, slider, toastie, panini,
        sloppy joe, hot dog, chilli dog, cheesesteak, banh mi, blt, grilled cheese, croque,
        bruschetta, crostini, rarebit, on toast, po boy, sub, hoagie, reuben, butty, tuna melt,
        patty melt""",
    "tacos or wraps": """taco, wrap, burrito, fajita, quesadilla, enchilada, tostada, taquito,
        chimichanga, gyro, shawarma, doner, flauta, chilaquiles, lettuce cups, summer roll,
        carnitas, kathi roll, enchilada casserole""",
    "pudding/salad": """salad, slaw, coleslaw, tabbouleh, tabouli, fattoush, ensalada, panzanella,
        ceviche, larb, carpaccio, tartare, salade, insalata, kachumbari""",
    "eggs": """omelette, omelet, frittata, shakshuka, shakshouka, menemen, huevos, benedict,
        scramble, scrambled eggs, fried egg, poached egg, boiled egg, baked eggs, devilled eggs,
        deviled eggs, foo young, tamagoyaki, english breakfast, tortilla de patatas""",
    "grill": """kebab, kabob, kabab, kebob, skewer, satay, souvlaki, yakitori, suya, tandoori,
        brochette, shashlik, asada, tikka""",
    "fried": """fritter, croqueta, calamari, buffalo wings, hot wings, bitterballen, rissole,
        falafel, schnitzel, tempura, katsu, tonkatsu, nuggets, goujons, fish fingers, fish sticks,
        fishcake, fish cake, crab cake, salmon cake, potato cake, tuna cake, croquette, pakora,
        bhaji, samosa, spring roll, egg roll, fish and chips, fried chicken, deep fried, latke,
        potato pancake, arancini, hush puppies, onion rings, tikki, vada, akara, milanesa, chicken
        parmesan, chicken parmigiana, kiev, kyiv, scotch egg, corn dog, karaage, lumpia, tostones,
        chicken fried steak, french fries""",
    "dumplings": """dumpling, gyoza, potsticker, pot sticker, wonton, pierogi, pelmeni, momo,
        jiaozi, bao, baozi, mandu, manti, vareniki, tamale, knodel, shumai""",
    "vegetables": """hash, mash, champ, hash browns, mashed potatoes, roast potatoes, roasted
        potatoes, colcannon, succotash, caponata, bubble and squeak, poutine, rosti, spaghetti
        squash""",
    "dip": """dip, spread, hummus, houmous, guacamole, baba ganoush, tzatziki, raita, tapenade,
        pate, fondue, salsa, pico de gallo""",
    "bread": """cornbread, corn bread, baguette, brioche, ciabatta, focaccia, challah, bagel,
        bannock, damper, breadsticks, pretzel, yorkshire pudding, popover, english muffin, crumpet,
        pizza dough, pizza crust, pizza base, hamburger bun, burger bun, injera""",
    "pancakes": """pancake, waffle, crepe, french toast, dosa, blini, blintz, pikelet, hotcake,
        okonomiyaki, dutch baby, uttapam, banh xeo, pfannkuchen, griddle cake""",
    "porridge": "porridge, granola, muesli, musli, overnight oats, baked oats, acai bowl, gruel",
    "cake": """cheesecake, brownie, blondie, cupcake, muffin, scone, torte, gateau, lamington,
        banana bread, gingerbread, swiss roll, shortcake, madeleine, fruitcake, kuchen, parkin""",
    "cake/": "sponge, loaf",
    "biscuits": """cookie, shortbread, biscotti, flapjack, macaroon, macaron, snickerdoodle,
        cracker, gingersnap, gingerbread men, granola bar, oatcake, rusk, tuile""",
    "biscuits/bread": "biscuit",
    "biscuits/": "bars, squares, slice, wafer, snaps",
    "pastry": """doughnut, donut, churro, eclair, baklava, beignet, cannoli, profiterole, croissant,
        cinnamon roll, cinnamon bun, cream puff, puff puff, mille feuille, chin chin, mandazi,
        funnel cake, jalebi, choux pastry, puff pastry""",
    "pastry/": "bun, roll, danish, twist",
    "pudding": """custard, mousse, trifle, tiramisu, panna cotta, brulee, pavlova, fool, kheer,
        clafoutis, syllabub, parfait, rice pudding, bread pudding, payasam, blancmange""",
    "pudding/pie": "crumble, cobbler, flan",
    "pudding/": "sticky rice, crisp, jelly, pots, halwa, meringue",
    "frozen dessert": """ice cream, sorbet, sherbet, gelato, granita, sundae, popsicle, kulfi,
        semifreddo, frozen yoghurt, ice lolly, ice pop, baked alaska, ice cream sandwich""",
    "frozen dessert/": "ice",
    "sweets/": """fudge, toffee, candy, brittle, praline, truffle, nougat, marshmallow, ladoo,
        laddu, barfi, burfi, bark, caramels, turkish delight, balls, bonbon, mochi, candied,
        confection, halva, taffy""",
}
# These speak only when no dish is named: "chicken with rice" and "grilled corn" say less.
_HINTS = {
    "curry": "curried, handi, paneer, aloo, gobi, chana",
    "stew": "stewed, braised, braise, meatballs, smothered, slow cooker, slow cooked, shank",
    "rice dish": "rice, couscous, quinoa, bulgur, polenta, grits, farro, kasha",
    "grill": "grilled, barbecue, barbecued, bbq, jerk, smoked brisket, kofta, chargrilled",
    "fried": """fried, wings, breaded, battered, crumbed, patty, tenders, fingers, poppers, fries,
        chips""",
    "roast": "roast, roasted, ribs, brisket",
    "bake": "stuffed, loaf, casserole",
    "burger or sandwich": "toast, melt, pulled pork",
    "eggs": "eggs",
    "porridge": "oats, oatmeal",
    "bread": "arepa, naan, roti, chapati, paratha, flatbread, tortillas, buns, rolls, dough",
    "cake/fried": "cake",
    "cake/bread": "bread",
    "chops or fillets": "chop, fillet, steak, cutlet, breast, seared, piccata, marsala",
}


class Name(NamedTuple):
    sweet: str  # its form in a dessert
    savoury: str
    sure: bool


@cache
def form_names() -> Phrases[Name]:
    return Phrases([*_entries(_HINTS, sure=False), *_entries(_DISHES, sure=True)])


def _entries(names: Mapping[str, str], sure: bool) -> list[tuple[str, Name]]:
    return [
        (word, Name(forms.split("/")[0], forms.split("/")[-1], sure))
        for forms, words in names.items()
        for word in words.split(",")
    ]
