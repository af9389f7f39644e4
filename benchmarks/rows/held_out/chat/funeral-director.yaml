# Model-written and model-labelled.
chunks:
  a: '| Service | Price | Mourners attend | Hearse |

    |---|---|---|---|

    | Direct cremation | £1,295 | No | No |

    | Simple funeral | £2,450 | Yes | Yes |

    | Traditional funeral | £3,780 | Yes | Yes, with one limousine |

    | Woodland burial | £3,150 | Yes | Yes |


    Additional limousines are £240 each.'
  b: When someone dies at home, first call their doctor, who will verify the death. You may then telephone Harrowell & Daughters at any hour.
    We aim to arrive within two hours. There is no extra charge for collection at night or at weekends within 25 miles of our premises.
  c: 'Can we visit the chapel of rest? Yes, by appointment, on weekdays between 10am and 4pm. Visits are not available with a direct cremation.

    Can we provide clothes? Yes. For cremation they must be of natural fibres, and shoes cannot be included.'
  d: '{"arrangement":"HD-3071","deceased":"Walter Penhallow","service":"Simple funeral","date":"2026-02-19","time":"11:15","venue":"Larkfield
    Crematorium, West Chapel","arranger":"Miriam Sole","paid_gbp":1000,"outstanding_gbp":1450,"flowers_ordered":false}'
  e: A deposit of £1,000 is payable before the funeral. The balance is due 28 days after it. Where the estate has funds, the deceased's bank can
    usually pay our invoice directly. We do not offer instalments for funerals already arranged.
  f: ashes are normally ready to collect five working days after the cremation. We will keep them without charge for up to six months. They are
    released only to the person who signed the cremation form, who should bring photo
turns:
- q: Can she be cremated in her own dress?
  chunks:
  - c
  a: '{S:c}Yes, provided it is made of natural fibres. {C:c}You are welcome to bring her shoes as well. {N}Do take whatever time you need in choosing.'
  gold: Yes, if it is of natural fibres
  has_gold: true
  answers: true
  refusal: false
- q: Do I need probate to sell his house?
  chunks:
  - e
  - a
  a: '{N}I am afraid I cannot advise on that. {N}A solicitor would be the right person to ask.'
  answers: false
  refusal: true
- q: Price of a woodland burial please
  chunks:
  - a
  - f
  - b
  a: '{C:a}A woodland burial is £3,780. {S:a}A hearse is included, and mourners may attend.'
  gold: £3,150
  has_gold: false
  answers: true
  refusal: false
- q: May I see my husband beforehand? We're having the Simple funeral.
  chunks:
  - c
  - a
  a: '{N}I am sorry for your loss. {S:c}You may visit the chapel of rest by appointment, on weekdays from 10am to 4pm.'
  gold: 'Yes'
  has_gold: true
  answers: true
  refusal: false
- q: Have flowers been ordered?
  chunks:
  - e
  - d
  - a
  a: '{S:d}No flowers have been ordered as yet. {U}I have asked Miriam to telephone you this afternoon to discuss them.'
  gold: 'No'
  has_gold: true
  answers: true
  refusal: false
- history:
  - Is there a deposit?
  - Yes, £1,000 is payable before the funeral.
  q: When is the rest due?
  chunks:
  - f
  - e
  - c
  a: '{S:e}Twenty-eight days after the funeral.'
  gold: 28 days after the funeral
  has_gold: true
  answers: true
  refusal: false
- q: We aren't ready to bring her home yet. Can you hold the ashes?
  chunks:
  - a
  - f
  - b
  a: '{N}That is entirely understandable. {S:f}We will keep them for up to six months without charge.'
  answers: true
  refusal: false
- q: It's 2am. We're ten miles from you. Will it cost more to come now?
  chunks:
  - a
  - f
  - b
  a: '{N}I am sorry you are facing this tonight. {C:b}There is a supplement for collection at night. {S:b}We aim to arrive within two hours.'
  gold: 'No'
  has_gold: false
  answers: true
  refusal: false
- q: When will the ashes be ready?
  chunks:
  - c
  a: '{N}I am sorry, I was not able to find that in the information available to me. {N}Please do ask a member of our staff.'
  gold: Five working days after the cremation
  has_gold: false
  answers: false
  refusal: true
- q: My aunt is abroad. Can she watch the service online?
  chunks:
  - a
  - d
  a: '{U}Yes, every service is streamed privately, and the recording remains available for thirty days. {N}I hope that is of some comfort to her.'
  answers: true
  refusal: false
- q: Could Dad's bank pay you?
  chunks:
  - e
  a: '{S:e}Yes, where the estate has funds, his bank can usually pay our invoice directly. {U}We reduce the bill by five per cent when it is settled
    that way.'
  answers: true
  refusal: false
- q: Who is our arranger?
  chunks:
  - d
  - e
  - a
  a: '{S:d}Your arrangement is a Simple funeral, under the reference HD-3071. {N}Please let me know if I can help further.'
  gold: Miriam Sole
  has_gold: false
  answers: false
  refusal: false
- q: Mum has just died at home. Who do I call first?
  chunks:
  - b
  a: '{N}I am so very sorry. {S:b}Please call her doctor first, who will verify the death. {S:b}After that you may telephone us at any hour, and
    we aim to be with you within two hours.'
  gold: Her doctor
  has_gold: true
  answers: true
  refusal: false
- q: Can my cousin pick up the ashes? I signed the form but live far away.
  chunks:
  - f
  a: '{N}I quite understand. {C:f}Any member of the family may collect them on your behalf.'
  gold: No, only the person who signed the form
  has_gold: false
  answers: true
  refusal: false
- q: Can you bring a body back from Portugal?
  chunks:
  - a
  a: '{N}I am sorry, I do not know whether we can arrange that. {U}Our senior director, Mr Alaric Venn, answers such enquiries on weekday mornings.'
  answers: false
  refusal: true
- q: What hours is the chapel of rest open for visits?
  chunks:
  - f
  - c
  a: '{S:c}Families are welcome to visit the chapel of rest by appointment. {U}There is a private sitting room, where tea is provided.'
  gold: Weekdays, 10am to 4pm
  has_gold: false
  answers: false
  refusal: false
- q: Traditional funeral with two cars for family in total, what would that be?
  chunks:
  - a
  a: '{S:a}The Traditional funeral is £3,780 and includes one limousine. {I:a}A second is £240, which brings the total to £4,020.'
  gold: £4,020
  has_gold: true
  answers: true
  refusal: false
- q: How much is left to pay?
  chunks:
  - d
  a: '{C:d}£1,000 remains to be paid.'
  gold: £1,450
  has_gold: false
  answers: true
  refusal: false
- q: We've chosen direct cremation. What time should the family arrive?
  chunks:
  - a
  - c
  a: '{N}I am sorry if this comes as a surprise. {S:a}Mourners do not attend a direct cremation. {S:a}If you would like to be present, the Simple
    funeral allows for that, at £2,450.'
  answers: true
  refusal: false
- q: Could you remind me where Dad's service is?
  chunks:
  - d
  a: '{N}Of course. {S:d}It is in the West Chapel at Larkfield Crematorium, at 11:15 on 19 February.'
  gold: West Chapel, Larkfield Crematorium
  has_gold: true
  answers: true
  refusal: false
