import type { BrandTable } from "../brand-table.ts";

/** Food and drink in the United Kingdom. */
export const FOOD: BrandTable = {
  "food.groceries": `Tesco, Sainsbury's=sainsbury=js online, Asda, Morrisons=wm morrison=morrison?=morr, Waitrose,
    Co-op=co operative=cooperative food, Iceland~, Ocado, Marks & Spencer=m&s=marks spen, Farmfoods, Budgens, Londis,
    Nisa, Costcutter, McColl's, One Stop~, Heron Foods, Booker~, Makro, Gousto, Abel & Cole, Milk & More,
    Majestic Wine, Holland & Barrett, Bargain Booze, Brakes?, Bidfood=3663=bidvest, Select & Save, Bestway, Batleys,
    Best-one, Premier Stores, Booths~, Jack's?, Cook?, Riverford, Graze?, Thorntons~, Hotel Chocolat, Poundbakery,
    Cooplands, Warburtons, Muller Milk, JJ Food Service, Approved Food, Laithwaites,
    Central England Co-op=central england co=midcounties=scotmid=southern co op`,
  "food.fast_food": `Greggs, Leon?, Itsu, Upper Crust, Chicken Cottage, Dixy Chicken, Wimpy^, Morley's~, Pepe's~,
    Wasabi~, Tortilla?, Millie's Cookies, Harry Ramsden's, West Cornwall Pasty, Delice de France, Kaspa's, Creams?`,
  "food.restaurants": `Nando's, Wagamama, PizzaExpress, Zizzi, Prezzo, Harvester~, Toby Carvery, Frankie & Benny's,
    TGI Fridays, Beefeater, Brewers Fayre, Miller & Carter, Ask Italian, Las Iguanas, YO! Sushi, Wahaca, Carluccio's,
    Café Rouge, Bill's?, Byron?, Gourmet Burger Kitchen=gbk, Cosy Club, Dishoom, Côte?`,
  "food.cafes_bars": `Caffè Nero, Wetherspoon=jd wetherspoon=wetherspoons, Greene King, Gail's~, BrewDog, SSP,
    Pret A Manger=pret~, Marston's, Mitchells & Butlers, Stonegate~, Vintage Inns, Ember Inns, Sizzling Pubs,
    Slug & Lettuce, All Bar One, Patisserie Valerie, Muffin Break, Coffee Republic, Le Pain Quotidien`,
};
