chunks:
  a: |
    | Size | Max weight | Longest side | Drop-off price | Collection price |
    |---|---|---|---|---|
    | Packet | 1 kg | 35 cm | £2.90 | £3.90 |
    | Small | 2 kg | 45 cm | £3.60 | £4.60 |
    | Medium | 10 kg | 60 cm | £6.20 | £7.20 |
    | Large | 20 kg | 120 cm | £10.40 | £11.40 |
  b: |
    Dartline drivers deliver Monday to Saturday between 8am and 7pm. If nobody is in, we try again the next working day. After two failed attempts the parcel goes to your nearest ParcelPoint, where it is held for 10 days before returning to the sender. Bring ID and your collection code.
  c: |
    ## Lost parcels
    A parcel counts as lost when tracking has not updated for 7 days. Only the sender can claim, and must do so within 28 days of posting. Standard cover is up to £25. Extra cover up to £500 costs 3% of the declared value. Proof of value is required.
  d: |
    ## Damaged parcels
    Report damage within 14 days of delivery. Either the sender or the recipient can report it. Send photos of the item, the box and the label, and keep all packaging until we decide. We aim to decide within 5 working days. Glass and ceramics travel without damage cover.
  e: |
    Tracking no: DL48820173
    Sender: Oakum Books
    Recipient: Sofia Marin, 6 Weir Close, Tadley
    Size: Small, 1.4 kg
    Posted: Monday 3 February
    Status: Delivered Wednesday 5 February, 14:18
    Signature required: No
    Driver's note: No answer at door. Left with neighbour at number 8, Mr Pike. Card put through letterbox.
  f: |
    What can't I send? Aerosols, loose lithium batteries, cash, live animals and perishable food.
    Do I need a printer? Not for drop-off: show the QR code and the shop prints the label. For collections you must print it yourself.
    Can I cancel? Unused labels are refundable for 14 days.
  g: |
    We ship to 31 European countries in 4 to 8 working days. Every international parcel needs a customs declaration, completed online when you book. Import duty is paid by the recipient. The international weight limit is 15 kg. We do not deliver to PO boxes abroad.
turns:
  - {q: "sunday delivery?", chunks: [b], a: "{I:b}No.", gold: "No, Monday to Saturday only", has_gold: true, answers: true, refusal: false}
  - {q: "medium drop off price", chunks: [a, f], a: "{C:a}£7.20.", gold: "£6.20", has_gold: false, answers: true, refusal: false}
  - {q: "who pays import duty", chunks: [g], a: "{S:g}The recipient.", gold: "The recipient", has_gold: true, answers: true, refusal: false}
  - {q: "and abroad?", history: ["heaviest parcel you take?", "20 kg."], chunks: [a, g], a: "{C:g}20 kg as well.", gold: "15 kg", has_gold: false, answers: true, refusal: false}
  - {q: "are your vans electric", chunks: [b], a: "{U}Most are, yes.", answers: true, refusal: false}
  - {q: "extra cover on a £200 watch?", chunks: [c, d], a: "{I:c}That would be £6, which is 3% of £200. {S:c}You'll need to prove its value if you claim.", gold: "£6", has_gold: true, answers: true, refusal: false}
  - {q: "4 small parcels collected, total", chunks: [a], a: "{S:a}Collection is £4.60 per Small parcel. {C:a}Four come to £16.40.", gold: "£18.40", has_gold: false, answers: true, refusal: false}
  - {q: "box is 1500 grams and 40cm long, which size", chunks: [a, g], a: "{I:a}At 1.5 kg and 40 cm it goes as a Small. {S:a}That's £3.60 if you drop it off or £4.60 if we pick it up.", gold: "Small", has_gold: true, answers: true, refusal: false}
  - {q: "limits for large", chunks: [a], a: "{S:a}Large takes up to 20 kg, with no side over 120 cm. {U}Oversize parcels incur a £15 surcharge.", gold: "20 kg and 120 cm", has_gold: true, answers: true, refusal: false}
  - {q: "says delivered but i havent got it!!", chunks: [e, c, b], a: "{N}Sorry for the scare, Sofia. {S:e}The driver got no reply on Wednesday 5 February and handed your Oakum Books parcel to Mr Pike at number 8. {S:e}It was marked delivered at 2:18pm, and a card was posted through your door.", gold: "It was left with the neighbour at number 8.", has_gold: true, answers: true, refusal: false}
  - {q: "details for DL48820173", chunks: [e], a: "{S:e}This is a 1.4 kg Small parcel for Sofia Marin in Tadley. {S:e}Oakum Books sent it on Monday 3 February. {C:e}It was left with a neighbour at number 6 on the Wednesday. {S:e}No signature was needed.", answers: true, refusal: false}
  - {q: "what time did it come", history: ["track DL48820173", "That parcel has been delivered."], chunks: [e, b], a: "{S:e}At 14:18 on 5 February, when it was left with your neighbour Mr Pike. {U}The driver took a photo, which you can view in the app.", gold: "14:18", has_gold: true, answers: true, refusal: false}
  - {q: "do you do business accounts", chunks: [a, f], a: "{N}Business accounts don't come up in my help articles, so that's one for our customer team.", gold: "No information available.", has_gold: true, answers: false, refusal: true}
  - {q: "can i post deodorant spray", chunks: [a, d], a: "{N}I wasn't able to pull up the list of restricted items, so I can't give you a yes or no.", gold: "No, aerosols are prohibited.", has_gold: false, answers: false, refusal: true}
  - {q: "can i change the delivery address", chunks: [b, e], a: "{N}My sources don't explain redirects. {U}You can change the address for £2 until midnight the day before.", answers: true, refusal: true}
  - {q: "how long does the parcelpoint keep it", chunks: [b], a: "{S:b}Parcels go to a ParcelPoint after we've missed you twice. {S:b}Take ID and your code along.", gold: "10 days", has_gold: false, answers: false, refusal: false}
  - {q: "how many days to europe", chunks: [g, a], a: "{S:g}We serve 31 countries in Europe. {S:g}You'll fill in a customs form online as you book. {N}Thanks for choosing Dartline.", gold: "4 to 8 working days", has_gold: false, answers: false, refusal: false}
  - {q: "no printer at home, problem?", chunks: [f], a: "{S:f}Not if you drop off. {S:f}Why not show your QR code at the shop and let them print the label?", gold: "No, the shop prints the label at drop-off.", has_gold: true, answers: true, refusal: false}
  - {q: "my parcel came crushed, how long do i have to report", chunks: [d, c], a: "{N}That shouldn't have happened. {S:d}You have a fortnight from delivery. {U}I promise you'll be refunded in full by Friday.", gold: "14 days from delivery", has_gold: true, answers: true, refusal: false}
  - {q: "I'm the buyer, tracking stuck for 9 days. can i claim", chunks: [c, d], a: "{I:c}After nine days without an update, your parcel counts as lost. {I:c}As you're the buyer, you'll have to ask the sender to make the claim.", gold: "No, only the sender can claim.", has_gold: true, answers: true, refusal: false}
  - {q: "bought a label 5 days ago, never used it. refund?", chunks: [f, c], a: "{Q}Your label is five days old and unused. {I:f}That's within the 14-day limit, so it can be refunded.", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "you try 3 times right? missed the second today", chunks: [b], a: "{S:b}It's two attempts, actually. {I:b}Your parcel now heads to the closest ParcelPoint, which will keep it for ten days [1].", gold: "No, two attempts.", has_gold: true, answers: true, refusal: false}
  - {q: "deadline for lost claim", chunks: [d, c], a: "{C:c}The sender has 28 days from the last tracking update. {S:c}Proof of value is needed.", gold: "28 days from posting", has_gold: false, answers: true, refusal: false}
  - {q: "how fast will you decide", history: ["sent the damage photos", "Thank you."], chunks: [d], a: "{C:d}We aim for a decision within five working days, and you can throw the box away in the meantime.", gold: "Within 5 working days", has_gold: true, answers: true, refusal: false}
  - {q: "is a glass vase covered if it breaks", chunks: [c, d], a: "{C:d}Yes, glass is covered against damage up to £25. {N}Anything else today?", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "delivery hours", chunks: [b, e], a: "{S:b}8am to 7pm, Monday through Saturday. {U}You'll be texted a one-hour slot on the morning.", gold: "8am-7pm, Mon-Sat", has_gold: true, answers: true, refusal: false}
  - {q: "what photos do you need for damage", chunks: [d], a: "{S:d}We need pictures of the item and of the box. {U}Each file must be under 5 MB.", gold: "The item, the box and the label", has_gold: false, answers: true, refusal: false}
  - {q: "useless company", chunks: [], a: "{N}I'm sorry we've let you down. {N}Could you tell me what happened?", answers: false, refusal: false}
