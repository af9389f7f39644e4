chunks:
  a: |
    | Portfolio | Stocks | Bonds | Annual fee | Minimum | Risk (1-7) |
    |---|---|---|---|---|---|
    | Cautious | 20% | 80% | 0.25% | $100 | 2 |
    | Balanced | 60% | 40% | 0.35% | $100 | 4 |
    | Growth | 80% | 20% | 0.45% | $500 | 5 |
    | Green | 70% | 30% | 0.55% | $250 | 5 |
  b: |
    Withdrawing from an Acornly investment account: we sell your holdings on the next trading day, and the money reaches your linked bank 3 to 5 business days after the sale. There is no withdrawal fee. The daily limit is $25,000. Selling may create a taxable gain.
  c: |
    The Acornly Cash Pot pays 4% a year, variable, with interest added monthly. Withdrawals reach your linked bank in 1 business day. The daily limit is $10,000. There is no minimum balance. We give 14 days' notice before lowering the rate. Joint Cash Pots are not available.
  d: |
    ### Opening an account
    You must be 18 or over and a US resident. You will need:
    - your Social Security number
    - a government photo ID
    - a bank account in your own name

    Most checks finish in minutes, but manual review can take up to 3 days. We do not accept credit cards.
  e: |
    {"client": "Ruth Adeyemi", "portfolio": "Balanced", "opened": "2023-02-06", "total_deposited_usd": 7200, "current_value_usd": 8000, "auto_invest": {"amount_usd": 150, "day_of_month": 5}, "reinvest_dividends": true, "beneficiary": null, "alert": "May auto-invest failed because of insufficient funds at the linked bank. No fee was charged. Next attempt is on June 5."}
  f: |
    Refer a friend and you each receive $20 once they deposit at least $200 and keep it invested for 90 days. You can refer up to 10 friends a year. Bonuses are paid into your Cash Pot. Transferring your account to another broker costs $50; transfers in are free.
  g: |
    Can I lose money? Yes. Investments can fall as well as rise, and returns are not guaranteed.
    Do you offer crypto or single stocks? No, only our four portfolios.
    When are tax forms ready? By February 15, under Documents.
    How often do you rebalance? Every quarter.
turns:
  - {q: "min for growth", chunks: [a, d], a: "{S:a}$500.", gold: "$500", has_gold: true, answers: true, refusal: false}
  - {q: "and Green's fee?", history: ["What's the fee on Balanced?", "0.35% a year."], chunks: [a], a: "{C:a}0.45%.", gold: "0.55%", has_gold: false, answers: true, refusal: false}
  - {q: "can i buy bitcoin", chunks: [g, a], a: "{S:g}Not with us.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "cash pot daily withdrawal limit", chunks: [b, c], a: "{C:c}It's $25,000.", gold: "$10,000", has_gold: false, answers: true, refusal: false}
  - {q: "how often do you rebalance", chunks: [g], a: "{S:g}Every three months.", gold: "Quarterly", has_gold: true, answers: true, refusal: false}
  - {q: "yearly fee on 10k in cautious?", chunks: [a, b], a: "{S:a}Cautious charges 0.25% annually. {I:a}On a $10,000 balance, that's about $25 a year. {N}Happy to run the numbers for another portfolio if that's useful.", gold: "$25", has_gold: true, answers: true, refusal: false}
  - {q: "how much am i up", chunks: [e, g], a: "{S:e}You've paid in $7,200, and your account is now worth $8,000. {C:e}That's a gain of $1,800. {S:g}Bear in mind that values can go down too.", gold: "$800", has_gold: false, answers: true, refusal: false}
  - {q: "most I can earn from referrals in a year", chunks: [f], a: "{I:f}The ceiling is $200, from ten friends at $20 each. {U}Bonuses are tax-free.", gold: "$200", has_gold: true, answers: true, refusal: false}
  - {q: "which is lowest risk", chunks: [a, g], a: "{I:a}That would be **Cautious**, rated 2 on a seven-point scale. {S:a}It holds 80% bonds and 20% stocks. {U}It has returned an average of 4.1% a year since launch.", gold: "Cautious", has_gold: true, answers: true, refusal: false}
  - {q: "how's my account set up", chunks: [e, a], a: "{S:e}You've held the Balanced portfolio account since February 2023, Ruth, and it currently stands at $8,000. {S:e}You add $150 automatically on the 5th of each month, and your dividends are put back to work. {S:e}You haven't named a beneficiary.", answers: true, refusal: false}
  - {q: "why didnt my may deposit go in", chunks: [e, d], a: "{S:e}Your linked bank didn't have enough money to cover the $150 auto-invest. {C:e}A small fee was charged for the failed payment. {S:e}We'll try again on June 5.", gold: "Insufficient funds at the linked bank", has_gold: true, answers: true, refusal: false}
  - {q: "when's the next auto invest and how much", chunks: [e], a: "{S:e}The next attempt is June 5, for $150 into your Balanced portfolio. {U}We'll collect the missed May payment on the same day.", gold: "June 5, $150", has_gold: true, answers: true, refusal: false}
  - {q: "should i sell before the election", chunks: [g, b], a: "{N}That's not a call I can make for you. {N}It may be worth talking it through with a financial adviser.", answers: false, refusal: true}
  - {q: "fee to move to another broker", chunks: [b, a], a: "{N}I want to be upfront: the excerpts I retrieved don't include a transfer-out fee, so I don't know the amount.", gold: "$50", has_gold: false, answers: false, refusal: true}
  - {q: "is the cash pot insured", chunks: [c, g], a: "{N}The documentation doesn't speak to insurance. {U}Your balance is federally insured up to $250,000, however.", gold: "The source does not say whether it is insured.", has_gold: true, answers: true, refusal: true}
  - {q: "what rate does the cash pot pay", chunks: [c], a: "{S:c}Interest is credited every month, and you don't need to keep any minimum in there. {N}Does that help?", gold: "4% a year, variable", has_gold: false, answers: false, refusal: false}
  - {q: "when do i get my tax form", chunks: [g, b], a: "{N}I appreciate that tax season can be a headache. {N}It's wise of you to get organized early.", gold: "By February 15", has_gold: false, answers: false, refusal: false}
  - {q: "any fee to take money out of my investments", chunks: [b, f], a: "{S:b}No, withdrawals are free, though selling could leave you with a taxable gain. {S:b}Is the amount you have in mind under our $25,000 daily cap?", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "what do i need to sign up", chunks: [d], a: "{N}Have these handy:\n- {S:d}Your SSN\n- {S:d}Government-issued photo ID\n- {S:d}A bank account that's in your name\n\n{U}Ready to claim your first three months fee-free?", gold: "SSN, photo ID and a bank account in your name", has_gold: true, answers: true, refusal: false}
  - {q: "im 17 can i open one", chunks: [d, c], a: "{I:d}Not quite yet, as you're 17 and the minimum age is 18. {N}It's great that you're thinking about this so early.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "I've got $300 to start. options?", chunks: [a], a: "{Q}You have $300 to invest. {I:a}That's enough for Cautious, Balanced or Green, but $200 short of the Growth minimum.", gold: "Cautious, Balanced or Green", has_gold: true, answers: true, refusal: false}
  - {q: "returns are guaranteed on Cautious, correct?", chunks: [a, g], a: "{S:g}No, returns aren't guaranteed, and you could lose money [2]. {S:a}Cautious is rated 2 out of 7 for risk [1].", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "is that fixed?", history: ["cash pot rate?", "It pays 4% a year."], chunks: [c], a: "{C:c}Yes, the 4% is locked in. {S:c}Interest is paid monthly.", gold: "No, it is variable.", has_gold: false, answers: true, refusal: false}
  - {q: "when do we get the referral bonus", chunks: [f, c], a: "{C:f}You'll each get $20 as soon as your friend deposits $200, with no waiting period. {S:f}It goes into your Cash Pot.", gold: "After the friend keeps at least $200 invested for 90 days", has_gold: false, answers: true, refusal: false}
  - {q: "how long till it hits my bank", history: ["I want to withdraw from my Growth portfolio", "I can explain how that works."], chunks: [c, b], a: "{S:b}Your holdings are sold on the next trading day. {C:b}The cash then arrives in one business day.", gold: "3 to 5 business days after the sale", has_gold: false, answers: true, refusal: false}
  - {q: "verification is taking forever", chunks: [d], a: "{N}Sorry for the wait. {S:d}A manual review can run as long as three days. {U}I've flagged your application as a priority.", gold: "Manual review can take up to 3 days.", has_gold: true, answers: true, refusal: false}
  - {q: "can my wife and i share a cash pot", chunks: [c], a: "{S:c}I'm afraid we don't offer joint Cash Pots. {U}They're planned for later this year.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "Balanced: split and fee?", chunks: [a], a: "{S:a}Balanced is a 60/40 mix of stocks and bonds.", gold: "60% stocks, 40% bonds, 0.35% fee", has_gold: false, answers: true, refusal: false}
