# Seeds that are also common words, personal names or names in several countries.
ambiguous: [Adelaide, Anh, Austin, Bergen, Brussels, Cambridge, Colombo, Córdoba, Douglas, Geneva,
  George Town, Georgetown, Georgia, Hamilton, Hollywood, Hoà Bình, Hà Nam, Hàn, Hòa Bình, Jamestown, Java,
  Jersey, Kashmir, Kingston, La Haye, Malé, Marigot, Mendoza, Moroni, NASA, Nassau, Orlando, Oxford,
  Phoenix, Praia, Rosario, Roseau, Saint-Denis, Saint George's, Saint John's, Saint-Pierre, San José,
  San Juan, Santiago, Sofia, Strasbourg, Sucre, The Hague, The Valley, Thái, Victoria, Vinh, Yaren, Áo, Ý,
  Đức, Ấn]

# Words and phrases that hold or equal a form of a seed but place nothing.
not_places: [Anh em, Anh hùng, Anh ta, Anh trai, anh Đức, Anh ấy, Biển Nhật Bản, bà Nga, bầu Đức, chị Nga,
  Chủ Nhật, Công ước Geneva, gió Lào, Hiệp định Paris, Hàn lâm, Mỹ Lan, Mỹ Linh, Mỹ nam, Mỹ nhân, Mỹ phẩm,
  Mỹ thuật, Mỹ Tâm, New York Times, Như Ý, Nhật báo, Nhật ký, Nhật thực, Nobel Hòa bình, Paris Hilton,
  Pháp chế, Pháp luật, Pháp lý, Pháp lệnh, Pháp sư, Pháp y, Phú Mỹ, Phương Nga, sông Hàn, Thanh Nga,
  Thiên Nga, Thái Bình Dương, Thái Sơn, Thái tử, Thái độ, Thẩm Mỹ, Thỏa thuận Paris, tiếng Anh, tiếng Hàn,
  tiếng Nga, tiếng Nhật, tiếng Pháp, tiếng Thái, tiếng Tây Ban Nha, tiếng Việt, tiếng Ý, tiếng Đức,
  Vinh danh, Vinh dự, Vịnh Aden, Vịnh Mexico, Vịnh Oman, Vịnh Thái Lan, Wall Street Journal,
  Washington Post, Áo dài, Áo khoác, Áo mưa, ông Đức, Ý chí, Ý kiến, Ý nghĩa, Ý thức, Ý tưởng, Ý định,
  Đức Giáo hoàng, Đức Mẹ, Đức Phật, Đức Thánh Cha, Ấn phẩm, Ấn tượng, Ấn định, Ấn Độ Dương]

# Continents, world regions and the world: news placed there has no one country.
world: [ASEAN, Balkan, Bắc Cực, Bắc Mỹ, Bắc Phi, Bắc Âu, Caribe, châu Mỹ, châu Phi, châu Á, châu Âu,
  châu Đại Dương, EU, Liên minh châu Âu, Mỹ La-tinh, Mỹ Latin, Mỹ Latinh, Nam Mỹ, Nam Á, phương Tây,
  thế giới, toàn cầu, Trung Mỹ, Trung Á, Trung Đông, Tây Phi, Tây Âu, Đông Nam Á, Đông Phi, Đông Á,
  Đông Âu, Địa Trung Hải]
