things:
  chit: {short: a chit, stackable: true}
  receipt: {short: a receipt, stackable: true}
