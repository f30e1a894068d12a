# Answers about the demo households on 2026-12-25, written by a language model in a chat's style. `{{!…}}` is the one
# wrong figure of an answer; tests/support/filled-answers.ts explains the placeholders.
calls:
  flow: { name: cashflow, arguments: { months: 4 } }
  nov: { name: spending_by_category, arguments: { month: 2026-11 } }
  oct: { name: spending_by_category, arguments: { month: 2026-10 } }
  bud: { name: budget_status, arguments: { month: 2026-11 } }
  rec: { name: recurring, arguments: {} }
  fc: { name: forecast, arguments: {} }
  safe: { name: safe_to_spend, arguments: {} }
  nw: { name: net_worth, arguments: {} }
  loans: { name: loans_overview, arguments: {} }
  acc: { name: accounts, arguments: {} }
  goals: { name: goals, arguments: {} }
  price: { name: price_changes, arguments: {} }
  year: { name: year_review, arguments: { year: 2025 } }
  review: { name: monthly_review, arguments: { month: 2026-11 } }
  cmp: { name: query_totals, arguments: { month: 2026-11, group_by: category, compare: previous } }
  who: { name: query_totals, arguments: { month: 2026-11, group_by: member } }
  shops: { name: query_totals, arguments: { date_from: 2026-09-01, date_to: 2026-11-30, group_by: merchant, category: food.groceries } }
  food: { name: query_totals, arguments: { date_from: 2026-09-01, date_to: 2026-11-30, group_by: month, category: food.groceries } }

en-US:
  - "Over October and November you earned ${{money flow.months[2026-10].income + flow.months[2026-11].income}} and spent ${{money flow.months[2026-10].spending + flow.months[2026-11].spending}}. November was the harder month: you ended it ${{money flow.months[2026-11].net}} in the red."
  - "**Short answer:** yes. You can safely spend **${{money safe.daily_budget}} a day**, which is ${{money safe.this_week.amount}} for this week and ${{money safe.until_payday.amount}} until payday. Checking holds ${{money safe.spendable_balance}} right now."
  - "You can spend **${{!money safe.until_payday.amount}}** this week without touching savings, or ${{money safe.daily_budget}} per day."
  - "## Net worth: ${{money nw.net_worth}}\n\n| | Amount |\n|---|---:|\n| Assets | ${{money nw.assets}} |\n| Debts | ${{money nw.liabilities}} |\n\nYour savings account (${{money nw.items[account-savings].value}}) is a big part of that."
  - "Your net worth stands at **${{!money nw.assets}}**, after ${{money nw.liabilities}} of debt."
  - "Here's where things stand:\n\n- **Checking:** ${{money acc.accounts[checking].balance}}\n- **Savings:** ${{money acc.accounts[savings].balance}}\n- **Cards**\n  - account-cards-3: ${{money acc.accounts[account-cards-3].owed}} owed\n  - account-cards-4: ${{money acc.accounts[account-cards-4].owed}} owed\n\nIf you paid both cards today, you'd have ${{money acc.totals.0.cash - acc.totals.0.owed}} left of your ${{money acc.totals.0.cash}}."
  - "You owe ${{!money acc.accounts[account-cards-4].owed}} on account-cards-3, and ${{money acc.totals.0.owed}} across both cards."
  - "Your checking account has ${{!money acc.accounts[savings].balance}} in it, so the holidays are covered."
  - "Heads up: account-main-1 is at ${{money fc.accounts.0.booked_balance}} today, but it's projected to dip to -${{money fc.accounts.0.minimum.balance}} before spring. Across all accounts you should still finish near ${{hundreds fc.end.balance}}."
  - "Your lowest point over the next three months should be about ${{!whole fc.accounts.0.booked_balance}} in account-main-1."
  - "Groceries went from ${{money cmp.groups[food.groceries].compared.total}} in October to ${{money cmp.groups[food.groceries].total}} in November, a difference of ${{money cmp.groups[food.groceries].compared.difference}}. Overall spending was up {{whole cmp.compared.change_pct}}%."
  - "Good news! You spent ${{!money cmp.compared.difference}} less in November than in October."
  - "| Category | Oct | Nov |\n|---|---|---|\n| Groceries | ${{money cmp.groups[food.groceries].compared.total}} | ${{money cmp.groups[food.groceries].total}} |\n| Fuel | ${{!money cmp.groups[transport.fuel].total}} | ${{whole cmp.groups[transport.fuel].total}} |"
  - "November cost you ${{money nov.total - oct.total}} more than October (${{money nov.total}} vs. ${{money oct.total}}), a jump of {{whole nov.total / oct.total - 1 * 100}}%. The car repair alone was ${{money nov.categories[transport.car_maintenance].total}}."
  - "Groceries and restaurants together came to ${{money nov.categories[food.groceries].total + nov.categories[food.restaurants].total}} last month. Rent, at ${{whole nov.categories[housing.rent].total}}, took {{whole nov.categories[housing.rent].total / nov.not_counted.income * 100}}% of your income."
  - "Groceries and restaurants together came to ${{!money nov.categories[food.groceries].total + nov.categories[transport.fuel].total}} last month."
  - "You still owe ${{money loans.loans.0.capital_due}} on liability-1 at {{money loans.loans.0.rate_pct}}%. You pay ${{money loans.loans.0.monthly_payment}} a month, with ${{money loans.loans.0.interest_left}} of interest still to come."
  - "**liability-1**\n- Remaining balance: ${{!money loans.loans.1.capital_due}}\n- Monthly payment: ${{money loans.loans.0.monthly_payment}}"
  - "T-Mobile costs you ${{!whole rec.series[T-Mobile].yearly_amount}} a month, which is worth a second look."
  - "Your fixed costs run to roughly ${{hundreds rec.totals.0.monthly_spending}}/month (about ${{thousands rec.totals.0.yearly_spending}}k a year). Rent is ${{whole rec.series[housing.rent].expected_amount}} of that, and Toyota Financial takes ${{money rec.series[Toyota].expected_amount}}."
  - { question: "How much did we spend on groceries in November?", text: "You spent **${{!money oct.categories[food.groceries].total}}**, across {{whole nov.categories[food.groceries].transaction_count}} purchases." }
  - { question: "What did groceries cost in November?", text: "You spent ${{!money nov.total}}." }
  - "In 2025 you brought in ${{whole year.totals.income}} and spent ${{whole year.totals.spending}}. March was typical, at ${{whole year.months[2025-03].spending}}."
  - "In March 2025 you spent ${{!whole year.totals.spending}}."
  - "You spend ${{!money food.total}} a month on groceries on average."
  - "You've saved ${{!money goals.goals.0.remaining}} toward your ${{whole goals.goals.0.target}} goal. Keep going!"

fr-FR:
  - "### Novembre en bref\n\n- **Revenus :** {{money flow.months[2026-11].income}} €\n- **Dépenses :** {{money flow.months[2026-11].spending}} €\n- **Solde :** −{{money flow.months[2026-11].net}} €\n\nC'est mieux qu'en octobre, où il manquait {{money flow.months[2026-10].net}} €."
  - "### Novembre en bref\n\n- **Revenus :** {{money flow.months[2026-11].income}} €\n- **Dépenses :** {{!money flow.months[2026-10].spending}} €"
  - "De septembre à novembre, vos courses ont coûté {{money shops.total}} €, dont {{money shops.groups[Carrefour].total}} € chez Carrefour ({{whole shops.groups[Carrefour].share_pct}} %) et {{money shops.groups[Lidl].total}} € chez Lidl. Le panier moyen est de {{money shops.average}} €."
  - "Vous avez dépensé {{!money shops.total}} € chez Carrefour en trois mois."
  - "| Enseigne | Total | Panier moyen |\n|---|---|---|\n| Carrefour | {{money shops.groups[Carrefour].total}} € | {{money shops.groups[Carrefour].average}} € |\n| Super U | {{money shops.groups[Super U].total}} € | {{!money shops.groups[E.Leclerc].average}} € |"
  - "Spotify est passé de {{money price.changes[Spotify].before}} € à {{money price.changes[Spotify].after}} € en janvier, soit une hausse de {{tenths price.changes[Spotify].change_pct}} % et {{whole price.changes[Spotify].yearly_impact}} € de plus par an."
  - "Spotify vous coûte désormais {{!money price.changes[Spotify].before}} € par mois."
  - "Il vous reste {{money loans.totals.0.capital_due}} € à rembourser au total, pour {{money loans.totals.0.monthly_payments}} € de mensualités. Sur liability-2, les intérêts restants s'élèvent à {{money loans.loans[liability-2].interest_left}} €."
  - "Pour liability-2, le capital restant dû est de {{!money loans.loans[liability-2].interest_left}} €."
  - "Vous avez dépassé votre budget courses de {{money bud.budgets[food.groceries].remaining}} € en novembre : {{money bud.budgets[food.groceries].spent}} € dépensés pour {{whole bud.budgets[food.groceries].monthly}} € prévus."
  - "Bonne nouvelle : il vous reste {{!money bud.budgets[food.groceries].remaining}} € sur le budget courses de novembre."
  - "Sur votre livret, vous avez {{money acc.accounts[savings].balance}} €, et {{money acc.accounts[account-main-1].balance}} € sur le compte courant. En tout, près de {{hundreds acc.totals.0.cash}} €."
  - "Le mois dernier, le logement a pesé environ {{!hundreds nov.groups[food].total}} €, loin devant les transports ({{whole nov.groups[transport].total}} €)."
  - "Vos courses : {{money food.groups[2026-09].total}} € en septembre, {{money food.groups[2026-10].total}} € en octobre et {{money food.groups[2026-11].total}} € en novembre, soit {{money food.complete_periods.average_total}} € par mois en moyenne."

de-DE:
  - "Im November habt ihr **{{money nov.total}} €** ausgegeben. Die größten Posten:\n\n1. Wohnen: {{money nov.groups[housing].total}} €\n2. Lebensmittel: {{money nov.categories[food.groceries].total}} €\n3. Elektronik: {{money nov.categories[shopping.electronics].total}} €\n\nZusammen sind das rund {{hundreds nov.groups[housing].total + nov.categories[food.groceries].total + nov.categories[shopping.electronics].total}} €."
  - "Dein Lebensmittelbudget liegt bei {{!money bud.budgets[food.groceries].spent}} €. Im November hast du es um {{money bud.budgets[food.groceries].remaining}} € überschritten."
  - "Von deinem Lebensmittelbudget von {{whole bud.budgets[food.groceries].monthly}} € hast du im November {{money bud.budgets[food.groceries].spent}} € ausgegeben, also {{whole bud.budgets[food.groceries].used_pct}} %."
  - "Die Ausgaben sind von {{money flow.months[2026-10].spending}} € im Oktober auf {{money flow.months[2026-11].spending}} € im November gesunken, also um {{money flow.months[2026-10].spending - flow.months[2026-11].spending}} €."
  - "Im November sind die Ausgaben gegenüber Oktober um {{!money flow.months[2026-10].spending - flow.months[2026-11].spending}} € gestiegen."
  - "| Monat | Einnahmen | Ausgaben |\n|---|---|---|\n| September | {{whole flow.months[2026-09].income}} € | {{whole flow.months[2026-09].spending}} € |\n| Oktober | {{!whole flow.months[2026-10].spending}} € | {{money flow.months[2026-10].spending}} € |"
  - "Euer Nettovermögen beträgt {{money nw.net_worth}} €. Dem Vermögen von {{money nw.assets}} € stehen Schulden von {{money nw.liabilities}} € gegenüber."
  - "Eure Schulden betragen insgesamt {{!money nw.net_worth}} €."
  - "Bei Carrefour waren es von September bis November {{money shops.groups[Carrefour].total}} €, bei Lidl nur {{!money shops.groups[E.Leclerc].total}} €."
  - "Harmonie Mutuelle kostet monatlich {{money rec.series[Harmonie].expected_amount}} €, aufs Jahr gerechnet {{whole rec.series[Harmonie].yearly_amount}} €. Spotify schlägt mit {{money rec.series[Spotify].expected_amount}} € zu Buche."
  - "**Oktober**\n\nFür Lebensmittel gingen {{money oct.categories[food.groceries].total}} € weg.\n\n**November**\n\nEs war ein teurer Monat. Fürs Tanken habt ihr {{!money oct.categories[transport.fuel].total}} € bezahlt, insgesamt {{money nov.total}} €."
  - "Am 25. Dezember liegen {{money acc.accounts[account-main-1].balance}} € auf dem Girokonto und ca. {{hundreds acc.accounts[savings].balance}} € auf dem Sparkonto."

it-IT:
  - "A novembre sono entrati {{money review.cash_flow.income}} € e ne sono usciti {{money review.cash_flow.spending}} €. Di solito spendete circa {{hundreds review.usual.spending}} € al mese."
  - "A novembre avete speso {{!money review.usual.spending}} €, a fronte di entrate per {{money review.cash_flow.income}} €."
  - "**Spesa alimentare**\n\n- Settembre: {{money food.groups[2026-09].total}} €\n- Ottobre: {{money food.groups[2026-10].total}} €\n- Novembre: {{money food.groups[2026-11].total}} €\n- **Totale:** {{money food.total}} €"
  - "**Spesa alimentare**\n\n- Settembre: {{money food.groups[2026-09].total}} €\n- Ottobre: {{money food.groups[2026-10].total}} €\n- Novembre: {{money food.groups[2026-11].total}} €\n- **Totale:** {{!money food.total +100}} €"
  - "Per i ristoranti avevate un budget di {{whole bud.budgets[food.restaurants].monthly}} € e avete speso {{!money bud.budgets[food.restaurants].remaining}} €."
  - "Dal conto comune sono usciti {{money who.groups[joint].total}} €, cioè il {{whole who.groups[joint].share_pct}}% dei {{money who.total}} € spesi a novembre."
  - "A novembre adult-2 ha speso {{!money who.groups[joint].total}} €."
  - "Il vostro patrimonio netto è di circa {{hundreds nw.net_worth}} €, con debiti per {{whole nw.liabilities}} €."
  - "Le spese ricorrenti ammontano a {{!money rec.totals.0.monthly_spending}} € all'anno."
  - "Rispetto a ottobre ({{money cmp.compared.total}} €), a novembre le uscite sono scese a {{money cmp.total}} €: il {{tenths cmp.compared.change_pct}}% in meno."
  - "A novembre le uscite sono aumentate del {{!tenths cmp.compared.change_pct}}% rispetto a ottobre."
  - "Avete messo da parte {{money goals.goals.0.saved}} € su {{whole goals.goals.0.target}} €: mancano {{money goals.goals.0.remaining}} €."
