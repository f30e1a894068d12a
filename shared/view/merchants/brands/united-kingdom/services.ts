import type { BrandTable } from "../brand-table.ts";

/** Health, leisure, subscriptions, children and education in the United Kingdom. */
export const SERVICES: BrandTable = {
  "health.health_insurance": "Bupa, Simplyhealth, Denplan",
  "health.pharmacy": "Boots~, Superdrug, LloydsPharmacy, Well Pharmacy, Pharmacy2U, NHS Prescriptions=nhsbsa",
  "health.optician": "Specsavers, Vision Express",
  "subscriptions.telecom": `BT=british telecom, EE=ee top up=ee limited=everything everywhere,
    Three?=h3g=hutchison 3g=three co uk, Virgin Media, Virgin Mobile, Sky?=sky digital=sky subscription, TalkTalk,
    Plusnet, giffgaff, Tesco Mobile, Hyperoptic, Smarty?, VOXI, iD Mobile, KCOM, Zen Internet, Community Fibre,
    Gigaclear, Sky Mobile, Talkmobile, Daisy Communications, Openreach, Sipgate`,
  "subscriptions.video_streaming": "TV Licensing=tv licence, NOW TV, BritBox, ITVX",
  "subscriptions.software_cloud": `123 Reg, Fasthosts, Sage?, Easyspace, UKFast, UK2, Tsohost, Heart Internet,
    Names.co.uk=namesco, Krystal Hosting, Nominet, LCN, FreeAgent`,
  "subscriptions.news_media": `The Guardian~, The Times?=times newspapers,
    The Telegraph?=telegraph media=telegraph subs, Which?, Private Eye, Reach=trinity mirror=reach plc, Newsquest,
    Haymarket Media, TES, EMAP, The Week?, Local World, Johnston Press, Archant, DC Thomson, Immediate Media,
    Bauer Media, Hearst~, Condé Nast, Future Publishing, The Spectator, New Statesman, New Scientist, Radio Times,
    News UK, Daily Mail, NLA Media`,
  "subscriptions.memberships": "National Trust, English Heritage, Unison~, Unite the Union",
  "leisure.cinema_events": "Odeon, Cineworld, Vue, Picturehouse, Alton Towers, Merlin Entertainments, ATG Tickets",
  "leisure.sports_activities": "PureGym, The Gym Group, David Lloyd, Nuffield Health, Virgin Active, Everyone Active",
  "leisure.hobbies": `National Lottery=camelot?, Postcode Lottery, Sky Bet, Ladbrokes, William Hill, Paddy Power,
    Hobbycraft, Games Workshop, Baker Ross, Betfred, Coral?, Tombola~, Gala Bingo, Mecca Bingo, Gear4music`,
  "kids.school": "ParentPay, sQuid?, Arbor?",
  "education.courses": "Twinkl, GL Assessment, Open University, UCAS, AQA, City & Guilds, Explore Learning",
};
