# 每条自定规矩的说明。

shengji-about-declarations = 用什么牌亮主：只能用一张级牌，还是也能用更大的一对级牌或一对王。
shengji-about-overcalls = 能不能用更大的牌反掉别人亮的主；要能亮对子和对王才反得了。
shengji-about-next_dealer = 第一局之后谁坐庄：看谁亮主，闲家亮的就由其下家坐庄；或者轮流，庄家赢了由同伴坐庄，输了由下家坐庄。
shengji-about-follow_shape = 别人出对子或拖拉机时，手里这门花色有的话是否必须跟。
shengji-about-revokes = 手里有这门花色却不跟时，是只让重出，还是每张还要罚10分。
shengji-about-throw_check = 怎样算甩错：按牌型比，对子要有更大的对子才算；按单张比，别人有一张比其中最小的大就算。
shengji-about-throw_penalty = 甩错了怎么罚：别人每有一张大牌罚10分，每收回一张罚10分，或者不罚。
shengji-about-kitty_multiplier = 闲家赢下最后一轮时底分怎么翻：一律两倍，或者单张两倍、对子四倍、拖拉机八倍起。
shengji-about-dealer_gains = 闲家得零分、不到上台分的一半、到了一半但没上台时，庄家各升几级。
shengji-about-attacker_step = 闲家上台后，每多得这么多分就升一级（按两副牌算）。
shengji-about-stops = 哪些级不能跳过，必须坐庄打赢才能往上升。
shengji-about-start_level = 新的一场从几打起；起点越高，打完越快。
