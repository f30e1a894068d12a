import { expect, test } from "vitest";
import { readTable } from "../../../../support/read-table.ts";

// Invented files in the manner of real exports. Each holds 12.50 spent on 14 March and 1,200.00 received on the 16th.
const LAYOUTS = {
  "no header, and rows of uneven length": `20260314,GROCER,Acc,T1,Af,"12,50",Incasso,SEPA
20260316,ACME,Acc,21817,Bij,"1200,00",Maart
20260317,Eindsaldo,,,Bij,"1287,50",`,
  "no header, and credits far before debits": `1287.50,1200.00,ACME,,2026-03-16
87.50,,GROCER,12.50,2026-03-14`,
  "dare and avere as letters": `Data Contabile;Descrizione;Importo;Divisa;Segno
14/03/2026;GROCER;12,50;EUR;D
16/03/2026;ACME;1.200,00;EUR;A`,
  "start and end dates, a fee and a returned payment in French": `Type,Date de début,Date de fin,Description,Montant,Frais,Devise,État,Solde
Carte,2026-03-13 10:00:00,2026-03-14 10:00:00,Grocer,-12.00,0.50,EUR,TERMINÉ,87.50
Carte,2026-03-15 10:00:00,,Taxi,-1.00,0.00,EUR,RENVOYÉ,
Virement,2026-03-16 10:00:00,2026-03-16 10:00:00,ACME,1200.00,0.00,EUR,TERMINÉ,1287.50`,
  "payer and payee, a status and a balance in the title": `"Girokonto";"DE02120300000000202051"
""
"Kontostand vom 20.03.2026:";"1.287,50 €"
""
"Buchungsdatum";"Wertstellung";"Status";"Zahlungspflichtige*r";"Zahlungsempfänger*in";"Verwendungszweck";"Umsatztyp";"IBAN";"Betrag (€)";"Gläubiger-ID";"Mandatsreferenz";"Kundenreferenz"
"16.03.26";"16.03.26";"Gebucht";"ACME";"A Lerche";"März";"Eingang";"DE02500105170137075030";"1.200";"";"";""
"14.03.26";"14.03.26";"Gebucht";"ISSUER";"GROCER";"VISA Debitkartenumsatz";"Ausgang";"DE02100500000054540402";"-12,5";"";"";""`,
  "an undated open row, and old and new balances": `;
"Umsätze Girokonto";"Zeitraum: 30 Tage";
"Neuer Kontostand";"1.287,50 EUR";

"Buchungstag";"Wertstellung (Valuta)";"Vorgang";"Buchungstext";"Umsatz in EUR";
"offen";"--";"Kartenverfügung";"KIOSK";"-3,00";
"16.03.2026";"16.03.2026";"Übertrag / Überweisung";"Auftraggeber: ACME";"1.200,00";
"14.03.2026";"14.03.2026";"Lastschrift / Belastung";"Auftraggeber: GROCER";"-12,50";

"Alter Kontostand";"100,00 EUR";`,
  "Soll and Haben after the amount, and a dated closing row": `Umsätze Girokonto;;;Kundennummer: 123 4567890
01.03.2026 - 20.03.2026
Letzter Kontostand;;;;100,00;EUR
Vorgemerkte und noch nicht gebuchte Umsätze sind nicht Bestandteil dieser Übersicht.
Buchungstag;Wert;Umsatzart;Begünstigter / Auftraggeber;Verwendungszweck;IBAN / Kontonummer;BIC;Fremde Gebühren;Betrag;Abweichender Empfänger;Anzahl der Aufträge;Anzahl der Schecks;Soll;Haben;Währung
14.3.2026;14.3.2026;Kartenzahlung;GROCER;Einkauf;;;;-12,5;;;;-12,5;;EUR
16.3.2026;16.3.2026;SEPA Überweisung;ACME;März;;;;1.200;;;;;1.200;EUR
Kontostand;20.3.2026;;;1.287,50;EUR`,
  "the account's own name and number first": `Bezeichnung Auftragskonto;IBAN Auftragskonto;BIC Auftragskonto;Bankname Auftragskonto;Buchungstag;Valutadatum;Name Zahlungsbeteiligter;IBAN Zahlungsbeteiligter;BIC (SWIFT-Code) Zahlungsbeteiligter;Buchungstext;Verwendungszweck;Betrag;Waehrung;Saldo nach Buchung
Giro;DE02120300000000202051;GENODEF1XXX;Bank eG;16.03.2026;16.03.2026;ACME;DE02500105170137075030;;Gutschrift;März;1200,00;EUR;1287,50
Giro;DE02120300000000202051;GENODEF1XXX;Bank eG;14.03.2026;14.03.2026;GROCER;;;Kartenzahlung;Einkauf;-12,50;EUR;87,50`,
  "camel-case headers, and today's balance on every row": `dateOp;dateVal;label;category;categoryParent;supplierFound;amount;comment;accountNum;accountLabel;accountbalance
2026-03-16;2026-03-16;"VIR ACME";"Virements reçus";"Virements";acme;"1 200,00";;00040123456;Compte;1287,5
2026-03-14;2026-03-14;"CARTE 13/03/26 GROCER CB*1234";Alimentation;"Vie quotidienne";grocer;-12,50;;00040123456;Compte;1287,5`,
  "labels over several lines": `
Téléchargement du 20/03/2026;

M. ALOUETTE A
Compte de Dépôt carte n° 12345678901;
Solde au 20/03/2026 1 287,50 €

Liste des opérations du compte entre le 01/03/2026 et le 20/03/2026;

Date;Libellé;Débit euros;Crédit euros;
16/03/2026;"VIREMENT EN VOTRE FAVEUR
ACME

";;1 200,00;
14/03/2026;"PAIEMENT PAR CARTE
X1234 GROCER 13/03
";12,50;;`,
  "euros and francs": `Numéro Compte   ;1234567A020
Type         ;CCP
Compte tenu en  ;euros
Date            ;20/03/2026
Solde (EUROS)   ;1287,50
Solde (FRANCS)  ;8445,45

Date;Libellé;Montant(EUROS);Montant(FRANCS)
16/03/2026;"VIREMENT DE ACME";1200,00;7871,48
14/03/2026;"ACHAT CB GROCER 13.03.26";-12,50;-81,99`,
  "a first line of figures above the header": `="0123400012345678";01/03/2026;20/03/2026;2;20/03/2026;1287.50 EUR

Date de l'opération;Libellé;Détail de l'écriture;Montant de l'opération;Devise
16/03/2026;VIR RECU 123;VIR RECU 123 DE: ACME;1200,00;EUR
14/03/2026;CARTE X1234 13/03;CARTE X1234 13/03 GROCER;-12,50;EUR`,
  "no header, and a last line that is the balance": `14/03/2026;-12,5;Carte;;CB GROCER 13/03/26;;0;Divers
16/03/2026;1200;Virement;;;VIREMENT ACME;;
20/03/2026;1287,5;;01234 123456A`,
  "no header, and a first line that is the balance": `"Compte de chèques";"Compte de chèques";****1234;20/03/2026;;1 287,50
14/03/2026;PAIEMENT CB;FACTURE CARTE;DU 130326 GROCER;-12,50
16/03/2026;VIREMENT;VIR SEPA RECU;DE ACME;1 200,00`,
  "an empty first column and an available balance": `;Últimos movimientos
;F.Valor;Fecha;Concepto;Movimiento;Importe;Divisa;Disponible;Divisa;Observaciones
;16/03/2026;16/03/2026;Transferencia recibida;ACME;1200;EUR;1287,5;EUR;
;13/03/2026;14/03/2026;Grocer;Pago con tarjeta;-12,5;EUR;87,5;EUR;`,
  "Portuguese, with two balances": `Consultar saldos e movimentos à ordem - 20-03-2026
Conta ;0123456789012 - EUR - Conta à ordem
Data de início ;01-03-2026
Data de fim ;20-03-2026

Data mov. ;Data valor ;Descrição ;Débito ;Crédito ;Saldo contabilístico ;Saldo disponível ;Categoria ;
16-03-2026;16-03-2026;TRF ACME;;1.200,00;1.287,50;1.280,00;Diversos ;
14-03-2026;14-03-2026;COMPRA GROCER;12,50;;87,50;87,50;Compras ;
 ; ; ; ;Saldo contabilístico ;1.287,50 EUR ; ; ;`,
  "Italian, with a yes-or-no booking column": `Data;Operazione;Dettagli;Conto o carta;Contabilizzazione;Categoria;Valuta;Importo
16/03/2026;Stipendio;ACME;Conto 1000/00012345;SI;Stipendi;EUR;1.200,00
14/03/2026;Grocer;Pagamento POS;Conto 1000/00012345;SI;Alimentari;EUR;-12,50`,
  "Dutch, with a sequence number and an original amount": `"IBAN/BBAN","Munt","BIC","Volgnr","Datum","Rentedatum","Bedrag","Saldo na trn","Tegenrekening IBAN/BBAN","Naam tegenpartij","Naam uiteindelijke partij","Code","Omschrijving-1","Omschrijving-2","Oorspr bedrag","Oorspr munt","Koers"
"NL44RABO0123456789","EUR","RABONL2U","000000000000001001","2026-03-14","2026-03-14","-12,50","+87,50","","GROCER","","bc","Pas 1"," ","13,50","USD","1,08"
"NL44RABO0123456789","EUR","RABONL2U","000000000000001002","2026-03-16","2026-03-16","+1200,00","+1287,50","NL91ABNA0417164300","ACME","","cb","Maart"," ","","",""`,
  "tabs, no header, and balances before and after": `123456789\tEUR\t20260314\t100,00\t87,50\t20260314\t-12,50\tBEA, Betaalpas GROCER,PAS123
123456789\tEUR\t20260316\t87,50\t1287,50\t20260316\t1200,00\t/TRTP/SEPA OVERBOEKING/NAME/ACME`,
  "no header, and the balance before the amount": `14-03-2026,NL12SNSB0123456789,,,,,,EUR,100.00,EUR,-12.50,14-03-2026,14-03-2026,7913,BEA,1234567,,'GROCER',12
16-03-2026,NL12SNSB0123456789,NL91ABNA0417164300,ACME,,,,EUR,87.50,EUR,1200.00,16-03-2026,16-03-2026,8809,OVS,1234568,,'Maart',12`,
  "Af and Bij": `"Datum";"Naam / Omschrijving";"Rekening";"Tegenrekening";"Code";"Af Bij";"Bedrag (EUR)";"Mutatiesoort";"Mededelingen";"Saldo na mutatie";"Tag"
"20260316";"ACME";"NL20INGB0001234567";"NL91ABNA0417164300";"OV";"Bij";"1200,00";"Overschrijving";"Maart";"1287,50";""
"20260314";"GROCER";"NL20INGB0001234567";"";"BA";"Af";"12,50";"Betaalautomaat";"Pasvolgnr: 001";"87,50";""`,
  "a counterparty that is an account number": `"Date";"Interest Date";"Amount";"Account";"Counterparty";"Name";"Description"
"2026-03-14";"2026-04-01";"-12,50";"NL12BUNQ0123456789";"";"GROCER";"Utrecht, NL"
"2026-03-16";"2026-04-01";"1.200,00";"NL12BUNQ0123456789";"NL91ABNA0417164300";"ACME";"Maart"`,
  "Swedish, with a row number and a booked balance": `* Transaktioner Period 2026-03-01–2026-03-20 Skapad 2026-03-20 10:00 CET
Radnummer,Clearingnummer,Kontonummer,Produkt,Valuta,Bokföringsdag,Transaktionsdag,Valutadag,Referens,Beskrivning,Belopp,Bokfört saldo
1,81234,1234567890,"Privatkonto",SEK,2026-03-16,2026-03-16,2026-03-16,"ACME","ACME",1200.00,1287.50
2,81234,1234567890,"Privatkonto",SEK,2026-03-14,2026-03-13,2026-03-14,"GROCER","GROCER",-12.50,87.50`,
  "a sender and a recipient that are account numbers": `Bokföringsdag;Belopp;Avsändare;Mottagare;Namn;Rubrik;Saldo;Valuta;
Reserverat;-3,00;1234 56 78901;;;KIOSK;;SEK;
2026/03/16;1200,00;;1234 56 78901;;ACME;1287,50;SEK;
2026/03/14;-12,50;1234 56 78901;;;GROCER;87,50;SEK;`,
  "Norwegian, out of and into the account": `"Dato";"Forklaring";"Rentedato";"Ut fra konto";"Inn på konto"
"16.03.2026";"ACME";"16.03.2026";"";1200
"14.03.2026";"Varekjøp GROCER";"14.03.2026";12.5;""`,
  "Danish, with a status": `"Dato";"Kategori";"Underkategori";"Tekst";"Beløb";"Saldo";"Status";"Afstemt"
"14.03.2026";"Mad";"Dagligvarer";"GROCER";"-12,50";"87,50";"Udført";"Nej"
"15.03.2026";"";"";"KIOSK";"-3,00";"";"Slettet";"Nej"
"16.03.2026";"Løn";"";"ACME";"1.200,00";"1.287,50";"Udført";"Nej"`,
  Finnish: `Kirjauspäivä;Arvopäivä;Määrä EUROA;Laji;Selitys;Saaja/Maksaja;Saajan tilinumero ja pankin BIC;Viite;Viesti;Arkistointitunnus
14.03.2026;14.03.2026;-12,50;162;PKORTTIMAKSU;GROCER;;;Viesti: 1234;20260314/ABC/1
16.03.2026;16.03.2026;+1200,00;710;TILISIIRTO;ACME;;;Maaliskuu;20260316/ABC/2`,
  Czech: `"ID pohybu";"Datum";"Objem";"Měna";"Protiúčet";"Název protiúčtu";"Kód banky";"KS";"VS";"Zpráva pro příjemce";"Typ"
"26000000001";"14.03.2026";"-12,50";"CZK";"";"";"";"";"1234";"Nákup: GROCER";"Platba kartou"
"26000000002";"16.03.2026";"1200";"CZK";"123456789";"ACME";"0800";"0308";"";"";"Bezhotovostní příjem"`,
  "Polish, with a booked and a blocked amount": `"Data transakcji";"Data księgowania";"Dane kontrahenta";"Tytuł";"Nr rachunku";"Nazwa banku";"Szczegóły";"Nr transakcji";"Kwota transakcji (waluta rachunku)";"Waluta";"Kwota blokady/zwolnienie blokady";"Waluta";"Kwota płatności w walucie";"Waluta";"Saldo po transakcji";"Waluta"
2026-03-16;2026-03-16;"ACME";"Marzec";'61109010140000071219812874';"Bank";"PRZELEW";'2026002';1200,00;PLN;;;;;1287,50;PLN
2026-03-13;2026-03-14;"GROCER";"Płatność kartą";'1915031/19730';"";"TR.KART";'2026001';-12,50;PLN;;;-2,90;EUR;87,50;PLN`,
  "Swiss, with credit before debit": `Datum von:;="01.03.2026"
Konto:;="CH9300762011623852957"
Währung:;="CHF"

Datum;Bewegungstyp;Avisierungstext;Gutschrift in CHF;Lastschrift in CHF;Label;Kategorie
16.03.2026;Buchung;"ACME";1'200.00;;;Einkommen
14.03.2026;Buchung;"KAUF GROCER";;-12.5;;Einkaufen

Disclaimer:
Der Dokumentinhalt wurde durch Filtereinstellungen generiert.`,
  "a card's original and billed amounts": `"Umsatz getätigt von";"Belegdatum";"Buchungsdatum";"Originalbetrag";"Originalwährung";"Umrechnungskurs";"Buchungsbetrag";"Buchungswährung";"Transaktionsbeschreibung";"Buchungsreferenz";"Gebührenschlüssel";"Länderkennzeichen"
"1234 **** 5678";"13.03.26";"14.03.26";"-13,50";"USD";"1,08";"-12,50";"EUR";"GROCER";"123";"5411";"US"
"1234 **** 5678";"16.03.26";"16.03.26";"0,00";"";"1,00";"1200,00";"EUR";"Einzug des Rechnungsbetrages";"124";"";""`,
  "headers in a language that is not known": `Könyvelés;Közlemény;Összeg;Egyenleg
2026.03.14.;GROCER;-12,50;87,50
2026.03.16.;ACME;1 200,00;1 287,50`,
  "month names in French": `Date;Libellé;Montant
samedi 14 mars 2026;GROCER;-12,50 €
lundi 16 mars 2026;ACME;1 200,00 €`,
  "every line wrapped in quotes by a spreadsheet": `"Date,Description,""Amount"""
"2026-03-14,GROCER,""-12.50"""
"2026-03-16,ACME,""1,200.00"""`,
};

test.for(Object.entries(LAYOUTS))("%s", async ([, text]) => {
  const { rows, statements, warnings } = await readTable(text);
  expect(rows.map((row) => [row.date, row.amountMinor, row.pending])).toEqual([
    ["2026-03-14", -1250, false],
    ["2026-03-16", 120000, false],
  ]);
  expect(rows[0].description).toMatch(/grocer/i);
  expect(statements).toHaveLength(1);
  expect(warnings).toEqual([]);
});
