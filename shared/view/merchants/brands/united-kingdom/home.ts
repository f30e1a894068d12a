import type { BrandTable } from "../brand-table.ts";

/** Housing and utilities in the United Kingdom. */
export const HOME: BrandTable = {
  "housing.energy": `British Gas=brit gas=scottish gas=bg business=bg services, Octopus Energy, OVO, E.ON=eon next,
    EDF, ScottishPower, SSE=southern electric=swalec=scottish hydro, npower, Bulb?, Utilita, Shell Energy,
    Utility Warehouse, So Energy, Ecotricity, First Utility, Calor~, Flogas, BOC, Good Energy, Outfox the Market,
    Boost Power, Gazprom Energy, Haven Power, Power NI, Western Power, BoilerJuice, Avanti Gas`,
  "housing.water": `Thames Water, Severn Trent=stw, Anglian Water, United Utilities, Yorkshire Water, Southern Water,
    Wessex Water, Welsh Water=dwr cymru, Affinity Water, Northumbrian Water, South West Water, Scottish Water,
    South Staffs Water, Water Plus, Business Stream, Castle Water, Bristol Water, SES Water`,
  "housing.maintenance_diy": `B&Q, Screwfix, Wickes, Homebase, Toolstation, Travis Perkins, Jewson, Selco, HomeServe,
    Dobbies, Robert Dyas, Plumb Center, City Plumbing, Wolseley, City Electrical Factors=cef, Edmundson Electrical,
    Dulux, Machine Mart, HSS Hire, Speedy Hire, Timpson, MKM, Newey & Eyre, TLC Direct, BSS, Brandon Hire, Buildbase,
    Keyline, Graham Plumbers' Merchant=grahams?, PTS, Plumbase, Rexel, Denmans, Yesss, Eurocell, SIG, Huws Gray,
    TradePoint, Brewers?, Johnstone's~, Crown Paints=crown decorat, Leyland SDM, IronmongeryDirect, Axminster Tools,
    Cromwell Tools, Zoro?, FFX, Sunbelt Rentals=a plant, Ridgeons, Bradfords~, Covers?, Gibbs & Dandy, Benchmarx,
    Victorian Plumbing, Victoria Plum, BES, eSpares, Safelincs, Seton?, Rentokil, Dyno-Rod, Farrow & Ball,
    Arnold Laver, Electric Center, Parts Center`,
  "housing.renovation": "Howdens, Topps Tiles, Wren Kitchens, Carpetright",
  "housing.furniture": "Dunelm, DFS, The Range~, Habitat?, Oak Furnitureland, Dreams?, Lakeland~",
};
