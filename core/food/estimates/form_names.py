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
        kuzhambu, aloo gobi, matar, do pyaza, dopiaza, gulai, kari, haleem, paneer bhurji, bartha,
        bhartha, dalna, jhol, kosha, pasanda, pathia, phaal, salan, xacuti, chettinad, avial,
        aviyal, erissery, kofta curry, malai kofta, dum aloo, baingan, bhindi, kaeng, gaeng, opor,
        kare kare, dalcha, paya, undhiyu, usal, misal, pav bhaji, cholay, sorpotel, colombo""",
    "stew": """stew, sancocho, tagine, tajine, goulash, gulyas, gumbo, con carne, sin carne, hotpot,
        hot pot, cassoulet, bourguignon, coq au vin, stroganoff, paprikash, cacciatore, osso buco,
        ossobuco, adobo, pot roast, ratatouille, etouffee, feijoada, moqueca, bouillabaisse,
        cioppino, pozole, birria, mole, wat, wot, jjigae, fricassee, daube, carbonnade, ragout,
        stifado, guiso, pottage, bigos, ropa vieja, picadillo, khoresh, blanquette, pot au feu,
        potjie, bredie, baked beans, red beans and rice, mariniere, chile verde, and dumplings,
        sukiyaki, mafe, ghormeh sabzi, mechado, caldereta, kaldereta, afritada, menudo, pochero,
        puchero, cocido, estofado, caldeirada, cataplana, fabada, marmitako, zarzuela, navarin,
        matelote, bourride, choucroute, carbonade, sauerbraten, porkolt, lecso, chakhokhbili,
        ghormeh, fesenjan, gheimeh, bamia, bamya, molokhia, fasolia, fasolakia, gigantes, ful
        medames, medames, kleftiko, alicha, maafe, maffe, domoda, yassa, ndole, kedjenou, moambe,
        muamba, chakalaka, oxtail, pepperpot, pepper pot, locro, carbonada, charquican, tinga,
        burgoo, scouse, coddle, cawl, hochepot, stoofvlees, waterzooi, kalops, lapskaus, cholent,
        hamin, peposo, spezzatino, brasato, cacciucco, nikujaga, oden, nabe, jjim, red braised,
        swiss steak, boiled dinner, basquaise, chasseur, yam porridge, plantain porridge, bean
        porridge, beans porridge, palava, palaver, chicken gravy, stoup, chilli beans, bean chilli,
        beef chilli, turkey chilli, chicken chilli, vegetarian chilli, white chilli, refried beans,
        frijoles""",
    "soup": """soup, broth, chorba, corba, sopas, minestra, ribollita, chowder, bisque, consomme,
        gazpacho, borscht, borsch, minestrone, potage, vichyssoise, sopa, caldo, zuppa, shorba, tom
        yum, tom kha, mulligatawny, rasam, harira, chicken noodle soup, bortsch, borshch, barszcz,
        shchi, solyanka, okroshka, ukha, zurek, rosol, ciorba, soupe, suppe, sopita, sharba, shurpa,
        shourba, avgolemono, fasolada, stracciatella soup, pasta e fagioli, pasta e ceci, cullen
        skink, cock a leekie, salmorejo, ajo blanco, sinigang, tinola, bulalo, soto, canh, guk, ofe,
        miyan, egusi, ogbono, erwtensoep, tarator, kharcho, ajiaco, chupe""",
    "pasta": """spaghetti, penne, linguine, macaroni, lasagne, lasagna, gnocchi, ravioli,
        tortellini, fettuccine, tagliatelle, pappardelle, rigatoni, ziti, orzo, fusilli, farfalle,
        orecchiette, bucatini, cannelloni, manicotti, pasta, carbonara, cacio e pepe, mac and
        cheese, mac n cheese, alfredo, fideua, spag bol, pastitsio, spatzle, spaetzle, stuffed
        shells, noodle casserole, pasta bake, gnocchi bake, macaroni pie, pasta casserole, macaroni
        casserole, puttanesca, amatriciana, kasespatzle, bolognese, arrabbiata, arrabiata, aglio e
        olio, alla norma, alla vodka, vongole, agnolotti, cappelletti, tortelloni, conchiglie,
        conchiglioni, cavatelli, cavatappi, rotini, paccheri, trofie, pici, tagliolini, capellini,
        angel hair, ditalini, gnudi, rotolo, timballo, macaroni cheese, mac cheese, chilli mac,
        halusky, makaronia, spaghettini, mostaccioli, tetrazzini""",
    "noodles": """noodles, ramen, pho, udon, soba, laksa, mein, yakisoba, pad thai, pad see ew,
        japchae, pancit, mee, mie, khao soi, kway teow, chow fun, noodle bowl, udon soup, ramen
        soup, noodle stir fry, stir fry noodles, indomie, thukpa, rice vermicelli, noodle soup,
        noodles soup, bun cha, bun bo, bun thit, mi goreng, bihun, bee hoon, hokkien, dan dan,
        zhajiangmian, jajangmyeon, naengmyeon, guksu, ramyeon, somen, yaki udon, pad kee mao, rad
        na, mohinga, lagman, chow mien, sotanghon, palabok""",
    "rice dish": """risotto, biryani, biriyani, pilaf, pilau, pulao, polo, plov, paella, jambalaya,
        fried rice, jollof, kedgeree, congee, khichdi, nasi, arroz, bibimbap, sushi, sushi roll,
        onigiri, rice bowl, burrito bowl, poke, donburi, gyudon, oyakodon, katsudon, rice and peas,
        rice and beans, beans and rice, mandi, mujaddara, upma, poha, kabsa, pongal, waakye, hoppin
        john, musubi, pilav, pilaff, pilafi, pulav, palau, palaw, pulau, pelau, perloo, chicken bog,
        machboos, maqluba, maklouba, koshari, kushari, tahdig, tahchin, sayadieh, thieboudienne,
        benachin, riz gras, gallo pinto, moros, congri, chaufa, tacu tacu, risi e bisi, risotti,
        orzotto, chahan, omurice, khao pad, khao man, com tam, sinangag, lugaw, jook, kimbap,
        gimbap, maki, chirashi, khichri, khichuri, bisi bele, puliyogare, tehri, dirty rice, chicken
        and rice, poke bowl, buddha bowl, grain bowl, loco moco, mamaliga""",
    "stir-fry": """stir fry, stir fried, stir fried chicken, stirfry, kung pao, mapo, bulgogi, chop
        suey, general tsos, saltado, manchurian, moo shu, thoran, kra pao, sweet and sour pork,
        sweet and sour chicken, sweet and sour prawns, sweet and sour shrimp, chilli paneer, kung
        po, gong bao, ma po, general tso, mongolian beef, beef and broccoli, pepper steak, cashew
        chicken, orange chicken, sesame chicken, twice cooked pork, yu xiang, moo goo, krapow,
        kaprao, gaprao, pad prik, pad pak, bokkeum, dakgalbi, chanpuru, lok lak, shaking beef,
        sisig, poriyal, hibachi""",
    "roast": """prime rib, sunday roast, crown roast, pork roast, slow roast, wellington, porchetta,
        nut roast, char siu, whole chicken, leg of lamb, rack of lamb, lamb shoulder, roast chicken,
        roast beef, roast pork, roast lamb, roast turkey, roast duck, roast goose, peking duck,
        baked ham, glazed ham, roast dinner, rib roast, roast ham, roast gammon, roast pheasant,
        roast partridge, roast venison, roast guinea fowl, roast poussin, roasted chicken, roasted
        turkey, roasted duck, shoulder of lamb, lamb leg, thanksgiving turkey, beer can chicken,
        lechon, pernil, mechoui, schweinebraten, gigot""",
    "traybake": "traybake, tray bake, sheet pan",
    "pudding/bake": """bake, gratin, moussaka, meatloaf, meat loaf, toad in the hole, jacket, jacket
        potato, baked potato, dauphinois, dauphinoise, scalloped, parmigiana, strata, bobotie,
        nachos, cabbage rolls, hotdish, kugel, souffle, stuffing, tartiflette, parmentier, stuffed
        peppers, stuffed bell peppers, stuffed tomatoes, stuffed cabbage, pudding, cauliflower
        cheese, aubergine parmesan, eggplant parmesan, potato skins, gratinee, gratinato, au gratin,
        tian, boulangere, hachis, janssons, kapsalon, kumpir, musakka, papoutsakia, imam bayildi,
        karniyarik, gemista, yemista, dolma, dolmades, dolmas, mahshi, sarma, sarmale, golabki,
        golumpki, holubtsi, pastel de choclo, pastelon, escondidinho, hot dish, thermidor,
        rockefeller, terrine, pan haggerty, rumbledethumps, melanzane, crustless quiche, green bean
        casserole""",
    "pastry/pie": """pie, tart, tarte, tartlet, quiche, pasty, galette, empanada, turnover, strudel,
        spanakopita, borek, burek, tourtiere, sausage roll, pastilla, en croute, pastry, pastries,
        vol au vent, jamaican beef patties, gozleme, pirog, piroshki, pirozhki, kulebyaka,
        coulibiac, tiropita, banitsa, byrek, fatayer, sfiha, knish, bridie, bastilla, bstilla,
        pithivier, tourte, flamiche, crostata, torta pasqualina, pasties, pastie, pastelitos,
        saltena, curry puff, jamaican patty, bouchee, potpie, samsa, brik""",
    "pizza": """pizza, calzone, stromboli, lahmacun, flammkuchen, pissaladiere, flammekueche, tarte
        flambee, pide, manakish, manakeesh, khachapuri, sfincione, pizzette, pinsa, tlayuda""",
    "burger or sandwich": """burger, hamburger, cheeseburger, sandwich, slider, toastie, panini,
        sloppy joe, hot dog, chilli dog, cheesesteak, banh mi, blt, grilled cheese, croque,
        bruschetta, crostini, rarebit, on toast, po boy, sub, hoagie, reuben, butty, tuna melt,
        patty melt, big mac, whopper, sarnie, bap, bocadillo, bocata, panino, smorrebrod,
        muffuletta, grinder, cubano, choripan, chivito, bifana, francesinha, zapiekanka, pan bagnat,
        tartine, canape, toasties, lobster roll, bacon roll, french dip, monte cristo, philly, vada
        pav, bunny chow, sando, hotdog, pan con tomate, avocado toast, cheese toast, shrimp toast,
        prawn toast""",
    "tacos or wraps": """taco, wrap, burrito, fajita, quesadilla, enchilada, tostada, taquito,
        chimichanga, gyro, shawarma, doner, flauta, chilaquiles, lettuce cups, summer roll,
        carnitas, kathi roll, enchilada casserole, gordita, sope, huarache, enfrijolada, entomatada,
        al pastor, barbacoa, durum, kati roll, frankie, rolex, lettuce wrap, rice paper roll, goi
        cuon, fresh spring roll, ssam, stuffed pitta, stuffed pita, pitta pocket, pita pocket,
        baleada""",
    "pudding/salad": """salad, slaw, coleslaw, tabbouleh, tabouli, fattoush, ensalada, panzanella,
        ceviche, larb, carpaccio, tartare, salade, insalata, kachumbari, caprese, nicoise, waldorf,
        gado gado, som tam, som tum, laab, yam nua, kisir, kachumber, kosambari, sunomono,
        horiatiki, shopska, mizeria, olivier, salpicon, aguachile, tiradito, crudo, kinilaw, bhel,
        chaat, rojak, prawn cocktail, shrimp cocktail, coronation chicken, salata, salat""",
    "eggs": """omelette, omelet, frittata, shakshuka, shakshouka, menemen, huevos, benedict,
        scramble, scrambled eggs, fried egg, poached egg, boiled egg, baked eggs, devilled eggs,
        deviled eggs, foo young, tamagoyaki, english breakfast, tortilla de patatas, tortang,
        tortilla espanola, spanish tortilla, potato tortilla, kuku sabzi, eggah, bhurji, akuri,
        cilbir, oeufs, en cocotte, coddled eggs, shirred eggs, eggs florentine, eggs royale, migas,
        fu yung, foo yung, chawanmushi, gyeran, egg muffins, egg cups, egg bites, steamed egg,
        pickled eggs, tea eggs, full english, fry up, chakchouka""",
    "grill": """kebab, kabob, kabab, kebob, skewer, satay, souvlaki, yakitori, suya, tandoori,
        brochette, shashlik, asada, tikka, asado, churrasco, picanha, anticucho, espetada, pinchos
        morunos, spiedini, arrosticini, sosatie, braai, nyama choma, mishkaki, cevapi, cevapcici,
        mici, seekh, shish, koobideh, tawook, taouk, galbi, kalbi, inasal, gai yang, moo ping, sate,
        mixed grill, planked, kebap""",
    "fried": """fritter, croqueta, calamari, buffalo wings, hot wings, bitterballen, rissole,
        falafel, schnitzel, tempura, katsu, tonkatsu, nuggets, goujons, fish fingers, fish sticks,
        fishcake, fish cake, crab cake, salmon cake, potato cake, tuna cake, croquette, pakora,
        bhaji, samosa, spring roll, egg roll, fish and chips, fried chicken, deep fried, latke,
        potato pancake, arancini, hush puppies, onion rings, tikki, vada, akara, milanesa, chicken
        parmesan, chicken parmigiana, kiev, kyiv, scotch egg, corn dog, karaage, lumpia, tostones,
        chicken fried steak, french fries, chicken parma, chapli kebab, fried meatballs, fried
        dough, fried dumplings, croquetas, kroket, korokke, frikadeller, frikadellen, kotlet,
        kotlety, keftedes, kibbeh, kibbe, coxinha, acaraje, accra, pakoda, bonda, bajji, vadai,
        kachori, suppli, fritto misto, frito, scampi and chips, cordon bleu, escalope, cotoletta,
        chicken strips, popcorn chicken, mozzarella sticks, crab rangoon, salt and pepper squid,
        chicharron, chiles rellenos, chile relleno, patacones, kelewele, tamiya, taameya, chicken
        cake, prawn cake, shrimp cake, cod cake, corn cake, bean cake, salmon patty, tuna patty, tod
        mun, perkedel, bakwan, draniki""",
    "dumplings": """dumpling, gyoza, potsticker, pot sticker, wonton, pierogi, pelmeni, momo,
        jiaozi, bao, baozi, mandu, manti, vareniki, tamale, knodel, shumai, pork buns, pierogy,
        pierogii, pirogi, perogy, varenyky, uszka, khinkali, knoedel, kloesse, kluski, knedliky,
        canderli, maultaschen, kreplach, cepelinai, siu mai, siomai, har gow, xiao long bao, dim
        sum, steamed bun, siopao, buuz, modak, humita, hallaca, moi moi, moin moin, kenkey""",
    "vegetables": """hash, mash, champ, hash browns, mashed potatoes, roast potatoes, roasted
        potatoes, colcannon, succotash, caponata, bubble and squeak, poutine, rosti, spaghetti
        squash, stamppot, hutspot, stoemp, clapshot, bravas, hasselback, fondant potatoes, home
        fries, peperonata, pisto, escalivada, briam, mofongo, mangu, fufu, swallow, ugali, sadza,
        nshima, pounded yam, tuwo, irio, sukuma, collard greens, creamed spinach, creamed corn,
        mushy peas, pease pudding, corn on the cob, elote, tzimmes, namul""",
    "dip": """dip, spread, hummus, houmous, guacamole, baba ganoush, tzatziki, raita, tapenade,
        pate, fondue, salsa, pico de gallo, moutabal, moutabbal, mutabal, muhammara, baba ghanoush,
        baba ganouj, taramasalata, skordalia, tirokafteri, labneh, cacik, ajvar, zaalouk, ezme,
        bissara, brandade, rillettes, liptauer, obatzda, pimento cheese, cheese ball, bagna cauda,
        con queso""",
    "bread": """cornbread, corn bread, baguette, brioche, ciabatta, focaccia, challah, bagel,
        bannock, damper, breadsticks, pretzel, yorkshire pudding, popover, english muffin, crumpet,
        pizza dough, pizza crust, pizza base, hamburger bun, burger bun, injera, soda bread,
        sourdough, bloomer, fougasse, pumpernickel, lavash, barbari, khobz, kulcha, bhatura, poori,
        thepla, simit, bialy, grissini, pao de queijo, bolillo, pandesal, johnnycake, johnny cake,
        farl, bammy, frybread, fry bread, garlic bread, dinner roll, bread roll, pogaca""",
    "pancakes": """pancake, waffle, crepe, french toast, dosa, blini, blintz, pikelet, hotcake,
        okonomiyaki, dutch baby, uttapam, banh xeo, pfannkuchen, griddle cake, palatschinken,
        palacinke, nalesniki, pannenkoeken, poffertjes, aebleskiver, kaiserschmarrn, syrniki, oladi,
        crespelle, boxty, drop scone, baghrir, msemen, qatayef, appam, apam, cheela, chilla,
        pesarattu, jeon, pajeon, jianbing, dorayaki, cachapa, torrijas, pain perdu, eggy bread""",
    "porridge": """porridge, granola, muesli, musli, overnight oats, baked oats, acai bowl, gruel,
        bircher, chia pudding, smoothie bowl, oatmeal bowl, cream of wheat, farina, champorado, uji,
        akamu""",
    "cake": """cheesecake, brownie, blondie, cupcake, muffin, scone, torte, gateau, lamington,
        banana bread, gingerbread, swiss roll, shortcake, madeleine, fruitcake, kuchen, parkin,
        cheescake, kake, kaka, torta caprese, tres leches, bundt, financier, friand, genoise,
        dacquoise, battenberg, sachertorte, basbousa, revani, sernik, bizcocho, bolo, castella,
        stollen, panettone, barmbrack, malt loaf, tea loaf, pumpkin bread, zucchini bread, yule log,
        buche, whoopie pie, victoria sandwich""",
    "cake/": "sponge, loaf, torta, tarta",
    "biscuits": """cookie, shortbread, biscotti, flapjack, macaroon, macaron, snickerdoodle,
        cracker, gingersnap, gingerbread men, granola bar, oatcake, rusk, tuile, alfajor, alfajores,
        amaretti, cantucci, pizzelle, speculaas, speculoos, lebkuchen, pfeffernusse, spritz,
        stroopwafel, krumkake, kipferl, rugelach, hamantaschen, maamoul, mamoul, ghoriba, ghorayeba,
        kourabiedes, polvorones, sables, florentines, ladyfingers, langues de chat, digestives,
        hobnobs, nankhatai, anzac, cheese straws, crispbread""",
    "biscuits/bread": "biscuit",
    "biscuits/": "bars, squares, slice, wafer, snaps",
    "pastry": """doughnut, donut, churro, eclair, baklava, beignet, cannoli, profiterole, croissant,
        cinnamon roll, cinnamon bun, cream puff, puff puff, mille feuille, chin chin, mandazi,
        funnel cake, jalebi, choux pastry, puff pastry, shortcrust, pie crust, pie dough, pie shell,
        tart shell, quiche shell, pastry dough, phyllo dough, filo dough, mince pie, pain au
        chocolat, palmier, kouign amann, paris brest, sfogliatelle, zeppole, bomboloni, paczki,
        berliner, cruller, bunuelo, loukoumades, lokma, kunafa, knafeh, kanafeh, kataifi, pastel de
        nata, pasteis, kolache, babka, kringle, chelsea bun, hot cross bun, sticky bun, eccles cake,
        oliebollen, koeksister, sufganiyot, malasada, beavertail, mooncake, tatin""",
    "pastry/": "bun, roll, danish, twist",
    "pudding": """custard, mousse, trifle, tiramisu, panna cotta, brulee, pavlova, fool, kheer,
        clafoutis, syllabub, parfait, rice pudding, bread pudding, payasam, blancmange, creme
        caramel, creme catalana, pot de creme, posset, zabaglione, bavarois, charlotte, eton mess,
        cranachan, spotted dick, roly poly, pouding, budino, brown betty, floating island, natillas,
        arroz con leche, muhallabia, malabi, sutlac, om ali, umm ali, phirni, rabri, rasmalai,
        shrikhand, mishti doi, bubur, baked apples, poached pears, bananas foster, fruit salad,
        tapioca pudding""",
    "pudding/pie": "crumble, cobbler, flan",
    "pudding/": "sticky rice, crisp, jelly, pots, halwa, meringue",
    "frozen dessert": """ice cream, sorbet, sherbet, gelato, granita, sundae, popsicle, kulfi,
        semifreddo, frozen yoghurt, ice lolly, ice pop, baked alaska, ice cream sandwich, banana
        split, affogato, spumoni, tartufo, bombe, paleta, bingsu, halo halo, shaved ice, snow cone,
        nice cream, knickerbocker, ice cream cake""",
    "frozen dessert/": "ice",
    "sweets/": """fudge, toffee, candy, brittle, praline, truffle, nougat, marshmallow, ladoo,
        laddu, barfi, burfi, bark, caramels, turkish delight, balls, bonbon, mochi, confection,
        halva, taffy, bites, brigadeiro, rocky road, tablet, turron, torrone, marzipan, fondant
        creams, peppermint creams, coconut ice, honeycomb, lollipop, gummies, divinity, buckeyes,
        peda, katli, chikki, mysore pak, gulab jamun, rasgulla, sandesh, daifuku, dango, cocada,
        clusters, chocolate covered, krispie treats, smores, candy corn, caramel corn""",
    "chops or fillets": """bangers and mash, sausages and mash, sausage and mash, duck confit,
        meuniere, saltimbocca, scaloppine, en papillote, steak frites, steak diane, au poivre,
        bratwurst, currywurst""",
    "sauce/": """food colouring, lemon curd, lime curd, orange curd, coulis, frosting, icing,
        buttercream""",
}
# These speak only when no dish is named: "chicken with rice" and "grilled corn" say less.
_HINTS = {
    "curry": "curried, handi, paneer, aloo, gobi, chana",
    "stew": "stewed, braised, braise, meatballs, smothered, slow cooker, slow cooked, shank",
    "rice dish": "rice, couscous, quinoa, bulgur, polenta, grits, farro, kasha, freekeh",
    "grill": "grilled, broiled, barbecue, barbecued, bbq, jerk, smoked brisket, kofta, chargrilled",
    "fried": """fried, wings, breaded, battered, crumbed, patty, tenders, fingers, poppers, fries,
        chips""",
    "roast": "roast, roasted, ribs, brisket",
    "bake": "stuffed, loaf, casserole",
    "burger or sandwich": "toast, melt, pulled pork",
    "eggs": "eggs",
    "stir-fry": "sweet and sour",
    "porridge": "oats, oatmeal",
    "bread": "arepa, naan, roti, chapati, paratha, flatbread, tortillas, buns, rolls, dough",
    "cake/fried": "cake",
    "cake/bread": "bread",
    "chops or fillets": """chop, fillet, steak, cutlet, breast, seared, piccata, marsala, crusted,
        confit""",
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
