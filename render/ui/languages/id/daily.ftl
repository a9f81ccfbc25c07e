daily = Game harian
daily-meaning = Hari ini semua orang mendapat kartu dan bot yang sama. Yang dihitung adalah game pertamamu.
daily-streak = { $count } hari beruntun
daily-best = Rekor beruntun: { $count } hari
daily-share = Bagikan hasilmu
daily-again = Main lagi
daily-copied = Hasilmu disalin. Tidak ada kartu yang dibocorkan.

daily-line-won = Game harian Wildstack { $day }: menang dalam { $turns } giliran · { $streak }
daily-line-lost = Game harian Wildstack { $day }: sisa { $count } kartu · { $streak }

daily-deal-won = Kamu memenangkan game harian dalam { $turns } giliran.
daily-deal-lost = Kamu mengakhiri game harian dengan sisa { $count } kartu.
