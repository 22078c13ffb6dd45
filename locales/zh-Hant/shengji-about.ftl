# 每條自訂規矩的說明。

shengji-about-declarations = 用什麼牌亮主：只能用一張級牌，還是也能用更大的一對級牌或一對王。
shengji-about-overcalls = 能不能用更大的牌反掉別人亮的主；要能亮對子和對王才反得了。
shengji-about-next_dealer = 第一局之後誰坐莊：看誰亮主，閒家亮的就由其下家坐莊；或者輪流，莊家贏了由同伴坐莊，輸了由下家坐莊。
shengji-about-follow_shape = 別人出對子或拖拉機時，手裡這門花色有的話是否必須跟。
shengji-about-revokes = 手裡有這門花色卻不跟時，是只讓重出，還是每張還要罰10分。
shengji-about-throw_check = 怎樣算甩錯：按牌型比，對子要有更大的對子才算；按單張比，別人有一張比其中最小的大就算。
shengji-about-throw_penalty = 甩錯了怎麼罰：別人每有一張大牌罰10分，每收回一張罰10分，或者不罰。
shengji-about-kitty_multiplier = 閒家贏下最後一輪時底分怎麼翻：一律兩倍，或者單張兩倍、對子四倍、拖拉機八倍起。
shengji-about-dealer_gains = 閒家得零分、不到上台分的一半、到了一半但沒上台時，莊家各升幾級。
shengji-about-attacker_step = 閒家上台後，每多得這麼多分就升一級（按兩副牌算）。
shengji-about-stops = 哪些級不能跳過，必須坐莊打贏才能往上升。
shengji-about-start_level = 新的一場從幾打起；起點越高，打完越快。
