# Tarnwick & Pell, a made-up auction house. Model-written and model-labelled.
chunks:
  premium: |
    Buying at Tarnwick & Pell. A buyer's premium of 24% of the hammer price, VAT included, is added to every lot. Bids placed live through our website attract a further 3% of the hammer price. There is no such surcharge on room, telephone or absentee bids. Invoices are emailed on the evening of the sale and must be settled within five working days. We take bank transfers for any amount and debit cards up to £5,000. We do not accept credit cards, cheques or cash.
  bidding: |
    Q: Can I bid by telephone?
    A: Yes, on lots with a low estimate of £400 or more. Book a line by noon on the day before the sale. A clerk rings you about five lots ahead.
    Q: How do absentee bids work?
    A: Leave us your maximum and the auctioneer buys the lot as cheaply as other bids and the reserve allow. Where two absentee bids are equal, the one received first wins.
    Q: What do I need to register?
    A: Photo ID and a proof of address dated within the last three months.
  selling: |
    ## Charges to sellers

    | Hammer price of the lot | Commission on the whole price | Photography |
    |---|---|---|
    | Up to £999 | 18% | £10 |
    | £1,000 to £9,999 | 12% | £25 |
    | £10,000 and above | 8% | Free |

    All charges include VAT. Sellers are paid by bank transfer 28 days after the sale, provided that the buyer has paid. Nothing is charged on an unsold lot. Withdrawing a lot after the catalogue is published costs 10% of its low estimate.
  collect: |
    and may be collected from the Fellgate saleroom, Monday to Friday from 9:30 to 16:30, once the invoice has been paid in full. Storage is free for the first seven days after the sale. From the eighth day we charge £6 per lot per day for furniture and £2 per lot per day for everything else. Our own staff pack and post jewellery, coins and books within the UK. We do not post ceramics, glass or framed pictures, for which buyers must engage their own carrier. Anyone collecting on your behalf must bring your signed authority and
  lot: |
    {"tool": "get_lot", "result": {"lot": 214, "sale": "Clocks and Fine Furniture", "sale_date": "18 June", "title": "Mahogany longcase clock", "maker": "Josiah Wrenfold", "made": "circa 1790", "height_cm": 218, "estimate_gbp": {"low": 1200, "high": 1800}, "condition_report": "Dial repainted. Hood finials are later replacements. Pendulum and both weights present. Winding key missing. Movement not tested.", "viewing": ["16 June, 10:00 to 16:00", "17 June, 10:00 to 19:00"]}}
  value: |
    Free auction valuations are given every Tuesday from 10:00 to 14:00, without an appointment, for up to six items per visitor. You may instead send photographs to valuations@tarnwickpell.example, and a specialist will reply within three working days. Home visits are free within 30 miles of the saleroom. Written valuations for probate or insurance cost £150 an hour, with a minimum of two hours. We do not accept ivory, firearms or mains electrical goods for sale.
  claims: |
    Lots are sold as seen, and a winning bid is a binding contract that cannot be cancelled, whether it was made in the room or remotely. Wear, damage and restoration are not grounds for a refund. The one exception is a deliberate forgery. If the buyer notifies us in writing within 21 days of the sale, returns the lot in the same condition and supplies a report from one independent expert, we refund the hammer price and the buyer's premium. The cost of the report is not refunded.
turns:
  - q: If I win at £800 bidding live on your website, what do I pay altogether?
    chunks: [premium, bidding]
    a: |-
      {N}Certainly, allow me to set that out.

      - {I:premium}**Buyer's premium:** 24% of your winning bid, which is £192 with VAT already included.
      - {I:premium}**Online surcharge:** a further 3%, or £24.

      {I:premium}Your invoice would therefore come to **£1,016**. {S:premium}Should you prefer to avoid the surcharge, it does not apply to a bid left with us in advance as an absentee.
    gold: £1,016
    has_gold: true
    answers: true
    refusal: false
  - q: Is the longcase clock, lot 214, complete?
    chunks: [lot, claims]
    a: |-
      {I:lot}Not entirely, I am afraid. {S:lot}The clock retains its pendulum and the two weights, but it comes without a winding key, and the finials on the hood are not the originals. {U}The glass in the hood door also has a small crack in one corner. {S:claims}Since we do not give refunds for damage or restoration, I would encourage you to satisfy yourself before bidding.
    gold: No, the winding key is missing
    has_gold: true
    answers: true
    refusal: false
  - q: My painting made £2,000. How much will I actually receive?
    chunks: [selling, premium]
    a: |-
      {N}Congratulations on a pleasing result. {S:selling}At that level our commission is 12%, and there is a £25 charge for photographing the picture. {C:selling}After both deductions, you will receive **£1,785**. {S:selling}The money is transferred to your bank 28 days after the auction, so long as the purchaser has settled. {N}Is there anything further I may help with?
    gold: £1,735
    has_gold: false
    answers: true
    refusal: false
  - q: When are your free valuation days?
    chunks: [selling, claims]
    a: |-
      {N}Thank you for thinking of us. {N}Regrettably, the information before me does not say when valuations take place, so I am unable to give you a day or a time. {N}I should not like you to make a wasted journey on the strength of a guess. {N}May I suggest that you ask the saleroom team directly?
    gold: Tuesdays, 10:00 to 14:00
    has_gold: false
    answers: false
    refusal: true
  - q: I'll put the £3,200 invoice on my credit card, since you take those up to £5,000. Do I just ring up?
    chunks: [collect, premium]
    a: |-
      {S:premium}I must gently correct you there: the £5,000 ceiling relates to **debit** cards, and we are unable to take credit cards at all. {I:premium}Your £3,200 could be paid either by debit card or by a transfer from your bank. {S:premium,collect}Payment is due within five working days, and your purchases are released only when the whole sum has been paid. {N}Which method would suit you better?
    answers: true
    refusal: false
  - q: Can you post a porcelain vase to me in Leeds?
    chunks: [collect, premium]
    a: |-
      {I:collect}I am sorry to say that we cannot, as ceramics are among the things we do not send by post. {S:collect}You would need to appoint a carrier of your own, who may call at Fellgate on any weekday between 9:30 and 16:30 after your invoice is settled. {N}I do apologise for the inconvenience. {U}Most of our clients use Brackenby Fine Art Freight, who call here twice a week.
    answers: true
    refusal: false
  - q: And if I can't fetch it until the tenth day after the sale?
    history:
      - I've just bought a chest of drawers. How long will you hold it for nothing?
      - Storage is free for the first seven days after the sale.
    chunks: [collect, claims]
    a: |-
      {I:collect}In that case a modest storage charge would arise. {S:collect}Furniture is charged at £6 a day for each lot, beginning on day eight. {I:collect}Counting the eighth, ninth and tenth days, you would owe **£18** for the chest. {S:collect}Kindly bear in mind that collections run from Monday to Friday, between half past nine and half past four.
    gold: £18
    has_gold: true
    answers: true
    refusal: false
  - q: What is the deadline for booking a telephone bid?
    chunks: [bidding, premium]
    a: |-
      {N}Thank you for your interest in bidding by telephone. {S:bidding}The service is offered for any lot whose lower estimate is at least £400, and one of our clerks will call you roughly five lots before yours comes up. {S:premium}You will also be spared the 3% that is added to live bids on our website. {N}I wish you every success on the day.
    gold: Noon on the day before the sale
    has_gold: false
    answers: false
    refusal: false
  - q: I think the bronze I bought is a fake. Can I get my money back?
    chunks: [claims, premium]
    a: |-
      {N}I am very sorry to hear of your concern. {S:claims}A refund is possible if the piece is a deliberate forgery, on these conditions:

      1. {S:claims}You write to us no later than 21 days after the auction.
      2. {S:claims}The bronze comes back to us in unchanged condition, with an independent expert's report.

      {C:claims}We would then repay the hammer price, the premium and the expert's fee.
    gold: Yes, if it is a deliberate forgery
    has_gold: true
    answers: true
    refusal: false
  - q: I need a written valuation for my late mother's probate. What's the least it would cost?
    chunks: [value, selling]
    a: |-
      {N}Please accept my condolences on the loss of your mother. {S:value}We prepare written probate valuations at an hourly rate of £150, and charge for no fewer than two hours. {I:value}The smallest possible fee is therefore **£300**. {N}Might I ask roughly how much there is to be looked at? {N}There is no hurry to reply; I appreciate that this is a difficult time.
    gold: £300
    has_gold: true
    answers: true
    refusal: false
  - q: Who owned lot 214 before?
    chunks: [lot, bidding]
    a: |-
      {N}I regret that I cannot tell you, as the record I have for this lot is silent on its former owners. {S:lot}It describes only the clock itself, a mahogany longcase made by Josiah Wrenfold in about 1790. {U}Our clock specialist, Mr Aldous Finch, is in the saleroom every Thursday. {N}I am sorry not to be of more use on this occasion.
    answers: false
    refusal: true
  - q: What happens if somebody leaves the same absentee bid as me?
    chunks: [premium, bidding]
    a: |-
      {C:bidding}When two absentee bids are for an identical sum, the lot goes to whichever reached us most recently. {N}You are quite right to ask. {S:bidding}In every case the auctioneer will try to secure it for as little as the reserve and the competition permit. {S:premium}Bidding in this way also carries no online surcharge. {N}Have you a particular lot in mind?
    gold: The bid received first wins
    has_gold: false
    answers: true
    refusal: false
  - q: I work until five. Can I still see the Wrenfold clock before the sale?
    chunks: [lot, collect]
    a: |-
      {I:lot}Yes, and **17 June** is the day to choose, when the viewing continues until seven in the evening. {S:lot}On the 16th it ends at four o'clock. {Q}You mention that you work until five. {I:lot}The earlier day would thus be of little use, whereas the later one leaves you up to two hours, on the eve of the auction. {N}I do hope you enjoy seeing it.
    answers: true
    refusal: false
  - q: What do I have to bring to register as a bidder?
    chunks: [bidding, premium, claims]
    a: |-
      {N}We should be delighted to welcome you. {N}Please have the following to hand:

      - {S:bidding}**Identification** that bears your photograph.
      - {S:bidding}**Evidence of your address**, no more than three months old.
      - {U}**A refundable deposit of £250**, which we ask of all first-time bidders.

      {S:claims}Do remember that a successful bid commits you to the purchase and cannot afterwards be withdrawn.
    gold: Photo ID and a recent proof of address
    has_gold: true
    answers: true
    refusal: false
  - q: If my lot doesn't sell, do I still owe you for the photographs?
    chunks: [value, selling]
    a: |-
      {S:selling}No, you would owe us nothing whatever, for we make no charge on a lot that fails to find a buyer. {S:selling}The position is different if you take the item out of the sale once the catalogue has appeared, when a fee of one tenth of the lower estimate applies. {N}I trust that sets your mind at rest.
    answers: true
    refusal: false
  - q: How soon after the auction do sellers get their money?
    chunks: [selling, premium]
    a: |-
      {N}Thank you for considering us for your consignment. {S:selling}Our commission falls as the price rises, beginning at 18% for lots that make less than £1,000. {S:selling}It drops to 12% from there up to £9,999. {C:selling}At £10,000 or more it is just 8%, with only £25 to add for photography. {N}Please say if you would like a worked example.
    gold: 28 days after the sale
    has_gold: false
    answers: false
    refusal: false
  - q: I've got nine pieces of silver. Can I bring them all on Tuesday?
    chunks: [value, selling]
    a: |-
      {I:value}Not all at once, I fear, since each visitor may have six items appraised, which leaves you three over. {S:value}You are welcome at any time between ten and two, and there is no need to book. {S:value}For the remainder, you might email pictures to valuations@tarnwickpell.example, where you can expect a specialist's response inside three working days. {N}Would that arrangement suit?
    gold: No, the limit is six items
    has_gold: true
    answers: true
    refusal: false
  - q: Would you sell an ivory chess set for me?
    chunks: [selling, value]
    a: |-
      {S:value}I am afraid that ivory is something we do not take for auction, along with firearms and mains-powered electrical items. {U}The partners adopted that rule in 2016, following a petition from our clients. {S:value}If you have other pieces to sell, we will gladly call on you without charge anywhere up to 30 miles from the saleroom. {N}Is there anything else you were thinking of parting with?
    answers: true
    refusal: false
  - q: How tall is it? My ceiling is 210 cm.
    history:
      - What's the estimate on lot 214?
      - The longcase clock is estimated at £1,200 to £1,800.
    chunks: [claims, lot]
    a: |-
      {N}How wise of you to check beforehand. {C:lot}The clock stands **208 cm** high, so it would just clear your ceiling. {S:claims}I would nevertheless measure the room with care, as a winning bid is binding however it is placed. {S:lot}You may inspect the piece for yourself on 16 or 17 June, from ten in the morning.
    gold: 218 cm
    has_gold: false
    answers: true
    refusal: false
  - q: I got carried away online and won something I don't want. There's a 14-day cooling-off period, isn't there?
    chunks: [claims, premium]
    a: |-
      {N}I do sympathise, and I wish I had better news. {I:claims}Our terms allow no cooling-off period: the winning bid forms a contract that you cannot cancel, even when it was placed from home. {S:claims}We make an exception solely for a lot that proves to be a deliberate forgery. {I:premium}You will therefore need to pay the invoice within five working days.
    answers: true
    refusal: false
