import java.util.List;

class Diamond {
  static List<String> diamond(char letter) {
    return List.of();
  }
}
