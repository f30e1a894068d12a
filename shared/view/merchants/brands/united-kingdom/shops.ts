import type { BrandTable } from "../brand-table.ts";

/** Shops, personal care and pets in the United Kingdom. */
export const SHOPS: BrandTable = {
  "shopping.department_general": `Argos, John Lewis, B&M, Home Bargains, Poundland, Poundstretcher, Poundworld,
    Wilko=wilkinson?, Debenhams, House of Fraser, Selfridges, Harrods, Royal Mail, Post Office, Evri, Parcelforce,
    Very?, Littlewoods, Viking Direct=viking?, Savers~, YPO, ESPO, TTS Group, Consortium?, Findel, GLS Educational,
    Banner?, Instantprint, Solopress, Bunzl, Nisbets, Boyes~, QD Stores, The Original Factory Shop, Fenwick~,
    Ideal World, JD Williams, Studio Retail, Parcel2Go, Yodel^`,
  "shopping.clothing": `Next?=next retail=next directory, New Look, River Island, Matalan, TK Maxx, JD Sports,
    Clarks~, Schuh, Shoe Zone, Peacocks^, Topshop, PrettyLittleThing, George at Asda=asda george, FatFace, Boden?,
    M and M Direct, Arco~, Alexandra Workwear=alexandra plc, Simon Jersey, Greenham~, Trutex, Burton?,
    Dorothy Perkins, Miss Selfridge, Missguided, Cotton Traders, Joules~, White Stuff, Seasalt, Moss Bros, M&Co,
    Jacamo, Simply Be, Yours Clothing, Footasylum, Regatta~, Edinburgh Woollen Mill, BHS, Select Fashion, Blue Inc`,
  "shopping.electronics": `Currys=pc world, AO.com=ao retail, CeX, Maplin, Ebuyer, Carphone Warehouse, Richer Sounds,
    Scan Computers, CPC, Dabs.com, Misco, Box.co.uk, Novatech, MyMemory, Comms Express, Overclockers, CCL Computers,
    Stinkyink, Jessops, Wex Photo, Rapid Electronics, Pimoroni, The Pi Hut, Hughes?, Mobile Fun, Mobiles.co.uk,
    7dayshop`,
  "shopping.sports_gear": "Sports Direct, Go Outdoors, Mountain Warehouse, Evans Cycles, Wiggle~",
  "shopping.books_media": `Waterstones, WHSmith, The Works~, Blackwell's=blackwell~, Foyles, World of Books, Wordery,
    HMV, Ryman, Paperchase, Scholastic^, Oxford University Press=oup, Cambridge University Press, HarperCollins,
    Penguin Books, Browns Books=browns bfs, The Stationery Office=tso, BSI, Hodder, CGP, Pearson Education=pearson ed,
    Collins Education, Jessica Kingsley, Sweet & Maxwell, Schofield & Sims, Speedyhen, Hive.co.uk, Gardners~,
    The Book People, Awesome Books, Dorling Kindersley, Pan Macmillan, Kogan Page, Cult Pens, Paperstone, Euroffice,
    Smiggle, Cass Art, musicMagpie, ABRSM`,
  "shopping.gifts_flowers": "Card Factory, Clintons, Funky Pigeon, Not On The High Street",
  "pets.pets": "Pets at Home, Vets4Pets, Tails.com",
};
