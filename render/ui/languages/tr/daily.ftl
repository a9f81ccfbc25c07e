daily = Günün eli
daily-meaning = Bugün herkese aynı kartlar ve aynı botlar gelir. İlk oyunun sayılır.
daily-streak = Üst üste { $count } gün
daily-best = En uzun seri: { $count } gün
daily-share = Sonucunu paylaş
daily-again = Yeniden oyna
daily-copied = Sonucun kopyalandı. Hiçbir kartı ele vermez.

daily-line-won = Wildstack günün eli { $day }: { $turns } hamlede kazandım · { $streak }
daily-line-lost = Wildstack günün eli { $day }: { $count } kartım kaldı · { $streak }

daily-deal-won = Günün elini { $turns } hamlede kazandın.
daily-deal-lost = Günün eli bittiğinde { $count } kartın kalmıştı.
