rules:
  - {id: c0, label: Alder only, require: Alder, forbid: Nettle}
  - {id: c1, label: Birch only, require: Birch, forbid: Thistle}
  - {id: c2, label: Cedar only, require: Cedar, forbid: Bindweed}
  - {id: c3, label: Dogwood only, require: Dogwood, forbid: Ragwort}
