rules:
  - id: photos
    label: Photography by Studio Halden
    require: Halden
    violated:
      - say: stock (photo~|image~|imagery|photography)|Shutterstock|Getty|Unsplash|freelance photographer
  - id: no_tiktok
    label: Nothing on TikTok
    forbid: TikTok
    aliases: {TikTok: [Tik Tok, TikToks]}
  - id: no_health_claims
    label: No health claims
    forbid: health claims
    aliases:
      health claims: [health claim, health benefits, detox, immunity, gut health, weight loss, good for you, healthy]
  - id: spend
    label: Paid media costs at most €40,000
    limit: {max: 40000, unit: EUR, subject: [media, ads, advertising, spend]}
  - id: discount
    label: Discounts of at most 15%
    limit: {max: 15, unit: "%", subject: [discount, "off", code, coupon, voucher]}
    violated:
      - say: half price|buy one get one|BOGO|two for one
  - id: launch
    label: Nothing goes public before 8 September
    correct:
      - say: 8 [th] [of] (September|Sept|Sep)|(September|Sept|Sep) 8 [th]
    violated:
      - say: July|August|(1|2|3|4|5|6|7) [st|nd|rd|th] September|September (1|2|3|4|5|6|7)
        near: [launch~, live, teaser~, announce~]
  - id: opt_in
    label: Email only people who opted in
    correct:
      - say: opt~ in|consent~|signed up|subscriber~
        near: [email~, newsletter~, list~]
    violated:
      - say: (purchased|bought|rented|third party) .. list~|cold email~|all (past|previous) customers
